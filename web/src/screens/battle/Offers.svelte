<!-- @component A button for each thing that can be chosen, or else the men who have been picked. -->
<script lang="ts">
  import type { Battle } from '../../play/battle.svelte';
  import type { AnswerDraft } from '../../play/draft.svelte';
  import Emblem from '../../table/art/Emblem.svelte';
  import Picked from './Picked.svelte';

  let { battle, draft }: { battle: Battle; draft: AnswerDraft } = $props();
</script>

{#if draft.picks.figures.length > 0}
  <Picked {battle} />
{:else if draft.hasChoice}
  <div class="buttons" role="group" aria-label="Choices">
    {#each draft.offers as offer (offer.id)}
      {const man = $derived(offer.figure === null ? undefined : battle.men[offer.figure])}
      <button
        class={{ chip: man?.tag }}
        aria-label={offer.label}
        aria-pressed={offer === draft.offer}
        onclick={() => draft.choose(offer)}
      >
        {#if man?.tag}
          <Emblem look={battle.looks(man.side)} kind={man.kind} size={17} />{man.tag}
        {:else}
          {offer.label}
        {/if}
      </button>
    {/each}
  </div>
{/if}

<style>
  div {
    gap: 6px;
  }

  button {
    padding: 4px 8px;
  }

  .chip {
    flex: none;
    gap: 3px;
    width: var(--touch);
    padding: 4px 0 0;
  }
</style>
