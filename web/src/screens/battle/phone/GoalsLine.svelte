<!-- @component The line under a phone's bar that says how the goals stand. It shows as many whole facts as fit. -->
<script lang="ts">
  import { mdiChevronRight, mdiFlagVariant } from '@mdi/js';
  import { on } from 'svelte/events';
  import type { Battle } from '../../../play/battle.svelte';
  import Badge from '../../../table/art/Badge.svelte';
  import Icon from '../../../widgets/Icon.svelte';
  import Points from '../goals/Points.svelte';
  import Progress from '../goals/Progress.svelte';
  import { factsOf, isOwn, standingsOf } from '../goals/standings';

  let { battle, onopen }: { battle: Battle; onopen: () => void } = $props();

  const standings = $derived(standingsOf(battle));
  const facts = $derived(factsOf(standings, battle.turnInWords));

  // Without a listener of its own, a browser gives a tap on so low a line to the table beside it.
  const tappable = (line: HTMLElement) => on(line, 'click', onopen);
</script>

<!-- It is too low to be a finger's only target, so the turn above it is the button. -->
<div data-goals {@attach tappable}>
  <Icon path={mdiFlagVariant} size={13} />
  <ul>
    {#each facts as { team, text }, place (text)}
      <li>
        {#if place > 0 ? team !== facts[place - 1]?.team : !isOwn(battle, team)}
          <Badge look={battle.looks(team[0] ?? 0)} size={12} />
          <span class="unseen">{battle.namesOf(team)}:</span>
        {:else if place > 0}·{/if}
        <Progress {text} />
      </li>
    {:else}
      <li><span>{battle.field.goal}</span></li>
    {/each}
  </ul>
  <Points {battle} {standings} />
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

  /* A fact that does not fit wraps out of sight. */
  ul {
    display: flex;
    flex: 1 1 40%;
    flex-wrap: wrap;
    column-gap: 6px;
    min-width: 0;
    height: 100%;
    overflow: hidden;
  }

  li {
    position: relative;
    display: flex;
    gap: 6px;
    align-items: center;
    max-width: 100%;
    height: 100%;
  }

  span {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
