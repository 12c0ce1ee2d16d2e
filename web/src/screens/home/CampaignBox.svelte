<!-- @component The way into a campaign, among the scenarios of its game. -->
<script lang="ts">
  import { mdiFlagVariant } from '@mdi/js';
  import { NEW_CAMPAIGN } from '../../route.svelte';
  import Icon from '../../widgets/Icon.svelte';
</script>

<a class="card" href={NEW_CAMPAIGN}>
  <span><Icon path={mdiFlagVariant} size={44} /></span>
  <div>
    <h3>Start a campaign</h3>
    <p>Buy an army, and lead it from battle to battle.</p>
  </div>
</a>

<style>
  a {
    display: grid;
    grid-template-columns: 24% 1fr;
    overflow: hidden;
    border: 4px solid var(--paper);
    text-decoration: none;
  }

  a:hover {
    border-color: var(--brass);
  }

  span {
    display: grid;
    place-items: center;
    background: #7a1712;
    color: var(--brass);
  }

  div {
    padding: 10px 6px 10px 12px;
  }

  p {
    margin-top: 3px;
    font-size: 0.9rem;
  }
</style>
