<!-- @component Whom a toy beats, and who beats it. -->
<script lang="ts">
  import type { TroopCard, TroopEntry } from '../../api/types';

  type Props = {
    toy: TroopEntry;
    card: TroopCard;
    others: TroopCard[];
    onchange: (changes: Partial<TroopEntry>) => void;
  };
  let { toy, card, others, onchange }: Props = $props();

  const LISTS = [
    { list: 'beats', title: 'It beats' },
    { list: 'beaten_by', title: 'It is beaten by' },
  ] as const;
  type List = (typeof LISTS)[number]['list'];

  /** Until it has a list of its own, it has that of the toy that it is made from. */
  const named = (list: List) => toy[list] ?? card[list].filter((kind) => kind !== card.kind);

  function toggle(list: List, kind: string) {
    const without = (list: List) => named(list).filter((it) => it !== kind);
    const lists = { beats: without('beats'), beaten_by: without('beaten_by') };
    if (!named(list).includes(kind)) lists[list].push(kind);
    onchange(lists);
  }
</script>

{#each LISTS as { list, title } (list)}
  <fieldset>
    <legend>{title}</legend>
    <div class="buttons">
      {#each others as { kind, label } (kind)}
        {const isNamed = $derived(named(list).includes(kind))}
        {const follows = $derived(!isNamed && card[list].includes(kind))}
        <button
          aria-pressed={isNamed || follows}
          disabled={follows}
          onclick={() => toggle(list, kind)}
        >
          {label}
        </button>
      {/each}
    </div>
  </fieldset>
{/each}
<small>A faded toy is there because of another choice, such as the toy that it is made from.</small>

<style>
  fieldset {
    margin-bottom: 10px;
  }

  legend {
    padding: 0 0 4px;
    font-weight: 700;
  }

  .buttons {
    gap: 6px;
  }

  button {
    padding-inline: 8px;
    font-size: 0.85rem;
    overflow-wrap: anywhere;
  }

  small {
    display: block;
    margin-bottom: 10px;
  }
</style>
