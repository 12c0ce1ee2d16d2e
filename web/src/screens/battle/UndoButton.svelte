<script lang="ts">
  import { mdiUndo } from '@mdi/js';
  import type { Battle } from '../../play/battle.svelte';
  import Icon from '../../widgets/Icon.svelte';

  let { battle }: { battle: Battle } = $props();
</script>

{#if battle.seat.sides.length > 0}
  <button class="dark tool" onclick={() => battle.undo()}>
    <Icon path={mdiUndo} size={20} />Undo
  </button>
{/if}
