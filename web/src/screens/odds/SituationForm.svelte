<!-- @component One situation: the question's own fields, and the house rules that bear on it. -->
<script lang="ts">
  import { mdiClose } from '@mdi/js';
  import { device } from '../../api/device.svelte';
  import type { OddsForm } from '../../api/types';
  import { toyBoxOf } from '../../documents/toyBoxes';
  import Icon from '../../widgets/Icon.svelte';
  import Option from '../choices/Option.svelte';
  import { type AskedSituation, NAMES } from './question.svelte';
  import SituationInput from './SituationInput.svelte';
  import SavedSets from './SavedSets.svelte';
  import Swatch from './Swatch.svelte';

  /** Only one of a pair can be removed. */
  type Props = { asked: AskedSituation; form: OddsForm; index: number; onremove?: () => void };
  let { asked, form, index, onremove }: Props = $props();

  const cards = $derived(toyBoxOf(asked.game.id)?.cards ?? []);
  const toys = $derived(cards.filter(({ origin }) => origin !== 'book').map(({ kind }) => kind));

  function restore() {
    for (const option of form.rules) asked.rules[option.key] = option.default;
  }

  $effect(() => {
    // Reading it here is what asks again at each change.
    if (asked.isBusy) void asked.ask();
  });
</script>

<section class="card" aria-label="{NAMES[index]} situation">
  {#if onremove}
    <header>
      <h2><Swatch {index} /> situation</h2>
      <button class="quiet" aria-label="Remove this situation" onclick={onremove}>
        <Icon path={mdiClose} />
      </button>
    </header>
  {/if}
  {#each asked.fields as field (field.flag)}
    <SituationInput
      {field}
      {toys}
      bind:value={() => asked.flags[field.flag], (it) => asked.set(field.flag, it)}
    />
  {/each}
  {#if form.rules.length > 0}
    <details>
      <summary>
        House rules
        {#if asked.changed.length > 0}<mark>{asked.changed.length} changed</mark>{/if}
      </summary>
      {#if device.host}<SavedSets
          game={asked.game.id}
          options={form.rules}
          values={asked.rules}
        />{/if}
      {#each form.rules as option (option.key)}<Option plan={asked} {option} />{/each}
      {#if asked.changed.length > 0}<button onclick={restore}>Back to the book</button>{/if}
    </details>
  {/if}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: 100%;
    gap: 12px;
    padding: 14px;
  }

  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    margin: -8px -8px -8px 0;
  }

  h2 {
    font-size: 1.1rem;
  }

  details {
    border-top: 1px solid var(--paper-dark);
  }

  details:not([open]) {
    margin-bottom: -12px;
  }

  mark {
    padding: 0 4px;
    border-radius: 4px;
    background: var(--caution);
    font-size: 0.85rem;
    font-weight: 400;
  }
</style>
