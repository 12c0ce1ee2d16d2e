<!-- @component What is wrong with the scenario, or else the ways to try it out. -->
<script lang="ts">
  import { mdiAlertCircleOutline, mdiPlay } from '@mdi/js';
  import type { Commander } from '../../api/types';
  import Icon from '../../widgets/Icon.svelte';
  import Fairness from '../lab/Fairness.svelte';
  import type { Plan } from '../choices/plan.svelte';
  import type { BuilderTools } from './tools.svelte';
  import { sentence } from '../../widgets/words';
  import { isWithin } from './editor.svelte';
  import { titleOf } from './goals/wording';

  type Props = {
    tools: BuilderTools;
    plan: Plan;
    commanders: Commander[];
    /** The table has just been made by a change of game. */
    isOtherGame: boolean;
    onplay: () => void;
  };
  let { tools, plan, commanders, isOtherGame, onplay }: Props = $props();

  const { editor } = $derived(tools);
  const { problems } = $derived(editor);
  const [first] = $derived(problems);
  const about = $derived(
    first &&
      (editor.things.find(({ key }) => isWithin(first.key, key))?.name ??
        titleOf(editor.file, first.key)),
  );
</script>

<footer>
  <div aria-live="polite">
    {#if editor.trouble}
      <p class="problem">{editor.trouble}</p>
    {:else if first}
      <button class="problem" onclick={() => tools.point(first)}>
        <Icon path={mdiAlertCircleOutline} />
        <span>
          {about && !first.text.includes(about) ? `${about}: ${first.text}` : sentence(first.text)}
        </span>
        {#if problems.length > 1}<b>+{problems.length - 1} more</b>{/if}
      </button>
    {:else if editor.dropsLesson}
      <p class="problem">The lesson no longer fits, so it is left out. Undo brings it back.</p>
    {:else if isOtherGame && !editor.canUndo && editor.table.hasUnsavedWork}
      <p class="notice">
        This is a new table, for {editor.game.title}. The other is as you left it.
      </p>
    {/if}
    {#if editor.table.isAtRisk}
      <p class="notice">
        This browser’s storage is full or blocked. Save before you close the page.
      </p>
    {/if}
  </div>
  {#if !first}
    <fieldset class="buttons" disabled={editor.busy}>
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
    overflow-wrap: anywhere;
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
