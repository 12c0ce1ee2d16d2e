<!-- @component Whatever can be chosen next: settings, then spots, then units. -->
<script lang="ts">
  import type { Battle } from '../../../play/battle.svelte';
  import type { AnswerDraft } from '../../../play/draft.svelte';
  import { shortName } from '../../../table/marks/tags';
  import { shorten } from '../../../table/shorten';
  import Segments from '../../../widgets/Segments.svelte';
  import Offers from '../Offers.svelte';
  import Reveals from '../Reveals.svelte';
  import Spots from '../Spots.svelte';
  import ChoiceRow from './ChoiceRow.svelte';
  import { spareDeedOf } from './mainDeed';

  let { battle, draft }: { battle: Battle; draft: AnswerDraft } = $props();

  const { offer } = $derived(draft);
  const hasSettings = $derived(draft.settings.length > 0);
  const spare = $derived(spareDeedOf(battle, draft));
  const { units } = $derived(battle.field);
  const nameOf = (unit: number) => units[unit] && shortName(units[unit], units);
</script>

<ChoiceRow topic={[offer, hasSettings]}>
  <Reveals {battle} {draft} crowded />
  {#each draft.settings as { id, label, unit, choices, chosen } (id)}
    <div class="setting">
      {#if unit !== null && draft.settings.length > 1}
        <small aria-hidden="true">{shorten(nameOf(unit) ?? label, 12)}</small>
      {/if}
      <Segments {label} {choices} {chosen} onchoose={(choice) => draft.set(id, choice)} />
    </div>
  {/each}
  {#if spare === 'finish'}
    <button class="finish" disabled={battle.sending} onclick={() => battle.finish()}>
      {draft.asked.prompt.finish}
    </button>
  {/if}
  <Spots {battle} {draft} crowded />
  {#if spare === 'confirm'}
    <button disabled={!draft.legal || battle.sending} onclick={() => battle.confirm()}>
      These stay here
    </button>
  {/if}
  <Offers {battle} {draft} />
</ChoiceRow>

<style>
  button {
    max-width: 6.5rem;
    padding: 0 6px;
    font-size: 0.75rem;
    line-height: 1.05;
    white-space: normal;
  }

  .setting {
    position: relative;
  }

  .setting:has(> small) {
    margin-top: 6px;
  }

  /* Whose it is, on a tab across its top edge. */
  .setting > small {
    position: absolute;
    top: -7px;
    left: 50%;
    z-index: 2;
    max-width: 100%;
    padding: 0 6px;
    overflow: hidden;
    border-radius: 8px;
    background: var(--brass);
    color: var(--ink);
    font-size: 0.7rem;
    font-weight: 700;
    line-height: 1.3;
    text-overflow: ellipsis;
    translate: -50%;
    pointer-events: none;
  }
</style>
