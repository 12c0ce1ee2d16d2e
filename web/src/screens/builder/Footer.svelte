<!-- @component What is wrong with the scenario, or else the ways to try it out. -->
<script lang="ts">
  import { mdiAlertCircleOutline, mdiPlay } from '@mdi/js';
  import type { Commander } from '../../api/types';
  import Icon from '../../widgets/Icon.svelte';
  import Fairness from '../lab/Fairness.svelte';
  import type { Plan } from '../choices/plan.svelte';
  import type { Desk } from './desk.svelte';
  import { sentence } from './things';
  import { isWithin } from './workshop.svelte';

  type Props = {
    desk: Desk;
    plan: Plan;
    commanders: Commander[];
    /** The table has just been made by a change of game. */
    isOtherGame: boolean;
    onplay: () => void;
  };
  let { desk, plan, commanders, isOtherGame, onplay }: Props = $props();

  const { shop } = $derived(desk);
  const { problems } = $derived(shop);
  const [first] = $derived(problems);
  const about = $derived(first && shop.things.find(({ key }) => isWithin(first.key, key))?.name);
</script>

<footer>
  <div aria-live="polite">
    {#if shop.trouble}
      <p class="problem">{shop.trouble}</p>
    {:else if first}
      <button class="problem" onclick={() => desk.point(first)}>
        <Icon path={mdiAlertCircleOutline} />
        <span>
          {about && !first.text.includes(about) ? `${about}: ${first.text}` : sentence(first.text)}
        </span>
        {#if problems.length > 1}<b>+{problems.length - 1} more</b>{/if}
      </button>
    {:else if shop.dropsLesson}
      <p class="problem">The lesson no longer fits, so it is left out. Undo brings it back.</p>
    {:else if isOtherGame && !shop.canUndo && shop.table.hasUnsavedWork}
      <p class="notice">This is a new table, for {shop.game.title}. The other is as you left it.</p>
    {/if}
    {#if shop.table.isAtRisk}
      <p class="notice">
        This browser’s storage is full or blocked. Save before you close the page.
      </p>
    {/if}
  </div>
  {#if !first}
    <fieldset class="buttons" disabled={shop.busy}>
      <Fairness {plan} {commanders} />
      <button class="primary" onclick={onplay}><Icon path={mdiPlay} /> Play</button>
    </fieldset>
  {/if}
</footer>

<style>
  footer {
    grid-area: footer;
  }

  .problem {
    width: 100%;
    min-height: 48px;
    padding: 2px 10px;
    font-size: 0.85rem;
    text-align: left;
  }

  .notice {
    margin-bottom: 4px;
    padding-block: 4px;
    font-size: 0.85rem;
  }

  span {
    flex: 1;
  }

  b {
    white-space: nowrap;
  }

  /* A check is over too soon to be worth a flicker. */
  fieldset > :global(button) {
    min-height: 48px;
    opacity: 1;
  }

  .primary {
    flex-grow: 3;
    font: 700 1.25rem var(--display);
  }
</style>
