<!-- @component Stats for all the figures of one unit or side, such as veterans who hit more easily. -->
<script lang="ts">
  import { refusalOf } from '../../api/client';
  import { toyBoxRequests } from '../../api/toyBoxes';
  import type { RuleValue, StatLine } from '../../api/types';
  import { sentence } from '../../widgets/words';
  import StatSteppers from '../choices/StatSteppers.svelte';
  import type { TableEditor } from './editor.svelte';
  import { flattened } from './troops';

  type Stats = Record<string, RuleValue>;
  type Props = {
    editor: TableEditor;
    /** The stats are shown as they come out for this kind. */
    kind: string;
    /** A unit's side's stats, which its own are laid over. */
    under?: Stats;
    stats: Stats | undefined;
    onchange: (stats: Stats | undefined) => void;
  };
  let { editor, kind, under, stats, onchange }: Props = $props();

  let open = $state(false);
  let lines = $state.raw<StatLine[]>([]);
  let problem = $state('');
  const changed = $derived(Object.keys(stats ?? {}).length);
  const label = $derived(editor.toys.find((toy) => toy.kind === kind)?.label ?? kind);

  $effect(() => {
    if (!open) return;
    const toy = { ...flattened(kind, editor.file.troop), ...under, ...stats };
    const alone = { ...toy, kind: '', name: label, beats: undefined, beaten_by: undefined };
    let isLatest = true;
    toyBoxRequests.try(editor.game.id, alone).then(
      ({ card }) => isLatest && ([lines, problem] = [card.stats, '']),
      (error) => isLatest && (problem = sentence(refusalOf(error).text)),
    );
    return () => (isLatest = false);
  });
</script>

<details bind:open>
  <summary>
    Its own stats {#if changed > 0}<mark>{changed} changed</mark>{/if}
  </summary>
  <small>A change is for all of its figures. The numbers shown are for: {label}.</small>
  {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
  <StatSteppers
    {lines}
    chosen={(key) => stats?.[key]}
    onchange={(key, value) => onchange({ ...stats, [key]: value })}
  />
  <button disabled={changed === 0} onclick={() => onchange(undefined)}>Back to the usual</button>
</details>

<style>
  details {
    margin: -6px 0;
  }

  mark {
    padding: 0 4px;
    border-radius: 4px;
    background: var(--caution);
    font-size: 0.85rem;
    font-weight: 400;
  }

  button {
    margin-bottom: 12px;
  }
</style>
