<!-- @component The tables on which the next battle may be fought. -->
<script lang="ts">
  import type { Catalogue } from '../../api/types';
  import { savedTables } from '../../documents/tables';
  import Picture from '../../table/Picture.svelte';

  type Props = { catalogue: Catalogue; rulebook: string; field: string };
  let { catalogue, rulebook, field = $bindable() }: Props = $props();

  const { scenarios, campaign } = $derived(catalogue);
  const cards = $derived([
    ...scenarios.filter(({ id }) => id && campaign.fields.includes(id)),
    ...savedTables.all.flatMap(({ id, card }) =>
      card?.field.rulebook === rulebook ? { ...card, id } : [],
    ),
  ]);

  $effect(() => savedTables.watch());
</script>

<section class="card">
  <h2 id="fields">The field</h2>
  <div role="radiogroup" aria-labelledby="fields">
    {#each cards as card (card.id)}
      <label>
        <input class="unseen" type="radio" name="field" value={card.id} bind:group={field} />
        <Picture {card} leftOut={[...card.field.sides.keys()]} />
        {card.field.name}
      </label>
    {/each}
  </div>
  <p><strong>To win:</strong> {cards.find(({ id }) => id === field)?.field.goal}</p>
</section>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(8rem, 1fr));
    gap: 8px;
    margin: 10px 0;
  }

  label {
    position: relative;
    display: grid;
    gap: 4px;
    align-content: start;
    padding: 5px;
    border-radius: 10px;
    background: var(--paper-dark);
    font-weight: 600;
    text-align: center;
    overflow-wrap: anywhere;
    cursor: pointer;
  }

  label:has(:checked) {
    background: var(--ink);
    box-shadow: 0 0 0 3px var(--brass);
    color: var(--paper);
  }
</style>
