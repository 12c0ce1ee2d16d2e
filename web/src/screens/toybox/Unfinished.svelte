<!-- @component The toys that were begun or changed, and not kept. -->
<script lang="ts">
  import type { ToyBoxView, TroopEntry } from '../../api/types';
  import { toyDrafts } from '../../documents/toyBoxes';
  import { toyAt } from '../../route.svelte';

  let { box }: { box: ToyBoxView } = $props();

  const cardOf = ({ kind, like }: TroopEntry) => box.cards.find((it) => it.kind === (kind || like));
</script>

{#each toyDrafts.all.filter(({ content }) => content.game === box.rulebook) as { id, content } (id)}
  {const { toy } = $derived(content)}
  {const card = $derived(cardOf(toy))}
  {#if card}
    <div class="notice">
      You have not kept {toy.kind ? 'your changes to' : ''} “{toy.name?.trim() || card.label}”.
      <div class="buttons">
        <button onclick={() => toyDrafts.set(id, undefined)}>Discard</button>
        <a class="button" href={toyAt(box.rulebook, toy.kind ? 'change' : 'like', card.kind)}>
          Carry on
        </a>
      </div>
    </div>
  {/if}
{/each}
