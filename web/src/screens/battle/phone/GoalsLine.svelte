<!-- @component The line under a phone's bar that says how the goals stand. -->
<script lang="ts">
  import { mdiChevronRight, mdiFlagVariant } from '@mdi/js';
  import { on } from 'svelte/events';
  import type { Battle } from '../../../play/battle.svelte';
  import Icon from '../../../widgets/Icon.svelte';
  import { hasGoals } from '../goals/standings';
  import Standings from '../goals/Standings.svelte';

  let { battle, onopen }: { battle: Battle; onopen: () => void } = $props();

  // Without a listener of its own, a browser gives a tap on so low a line to the table beside it.
  const tappable = (line: HTMLElement) => on(line, 'click', onopen);
</script>

<!-- It is too low to be a finger's only target, so the turn above it is the button. -->
<div data-goals {@attach tappable}>
  <Icon path={mdiFlagVariant} size={13} />
  {#if hasGoals(battle)}<Standings {battle} abreast />{:else}<span>{battle.field.goal}</span>{/if}
  <Icon path={mdiChevronRight} size={15} />
</div>

<style>
  div {
    display: flex;
    flex: 1 0 100%;
    order: 2;
    gap: 4px;
    align-items: center;
    min-width: 0;
    height: var(--goals);
    padding: 0 2px 0 6px;
    background: var(--walnut-light);
    font-size: clamp(0.7rem, 0.55 * var(--goals), 0.8rem);
    line-height: 1.2;
    cursor: pointer;

    > :global(svg) {
      flex: none;
      color: var(--brass);
    }
  }

  span {
    flex: 1;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
