<!-- @component Swaps the map for the toys, and back. -->
<script lang="ts">
  import { mdiHumanHandsup, mdiMapOutline } from '@mdi/js';
  import Icon from '../widgets/Icon.svelte';
  import { toyBox } from './toybox.svelte';
</script>

<button
  aria-label={toyBox.wanted ? 'Show the map' : 'Show the toys in 3D'}
  onclick={() => (toyBox.wanted = !toyBox.wanted)}
>
  <Icon path={toyBox.wanted ? mdiMapOutline : mdiHumanHandsup} size={22} />
  {toyBox.wanted ? 'Map' : 'Toys'}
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
