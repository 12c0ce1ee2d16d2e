<!-- @component On the site: where the battles are kept, how safely, and whether it works with no network. -->
<script lang="ts">
  import { keeping } from '../../api/site.svelte';
</script>

<p>
  {#if keeping.isBlocked}
    This browser does not let Tinwar store anything, so save your battles to a file before you
    leave.
  {:else if keeping.isPersistent}
    Your battles are kept in this browser, and nowhere else.
  {:else}
    Your battles are kept only in this browser, which may clear them if you stay away. Add Tinwar to
    your home screen, and save everything now and then.
  {/if}
  {keeping.worksOffline
    ? 'Tinwar is ready to play with no network.'
    : 'For now, Tinwar needs the network to start.'}
</p>

<style>
  p {
    max-width: 44rem;
    color: var(--line);
    font-size: 0.9rem;
  }
</style>
