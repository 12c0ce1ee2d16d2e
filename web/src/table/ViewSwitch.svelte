<!-- @component Swaps the map for the toys, and back. -->
<script lang="ts">
  import { mdiHumanHandsup, mdiMapOutline } from '@mdi/js';
  import Icon from '../widgets/Icon.svelte';
  import { toyView } from './toyView.svelte';
</script>

<button
  aria-label={toyView.wanted ? 'Show the map' : 'Show the toys in 3D'}
  onclick={() => (toyView.wanted = !toyView.wanted)}
>
  <Icon path={toyView.wanted ? mdiMapOutline : mdiHumanHandsup} size={22} />
  {toyView.wanted ? 'Map' : 'Toys'}
</button>

<style>
  button {
    flex-direction: column;
    gap: 0;
    padding: 0;
    border-color: #ffd9a8;
    background: #c7371f;
    color: #fff;
    box-shadow: inset 0 -3px 0 #0003;
    font-size: 0.75rem;
    font-weight: 700;
  }
</style>
