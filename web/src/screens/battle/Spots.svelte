<!-- @component A button for each spot that is worth choosing. -->
<script lang="ts">
  import type { AnswerDraft } from '../../play/draft.svelte';
  import { distance } from '../../table/geometry';

  let { draft }: { draft: AnswerDraft } = $props();

  const { point } = $derived(draft.picks);
</script>

{#if draft.spots.length > 0}
  <div class="buttons" role="group" aria-label="Spots">
    {#each draft.spots as { label, detail, at }, index (index)}
      <button
        aria-pressed={point !== null && distance(point, at) === 0}
        onclick={() => draft.pointAt(at)}
      >
        {label}
        <small>{detail}</small>
      </button>
    {/each}
  </div>
{/if}

<style>
  div {
    gap: 6px;
  }

  button {
    flex-basis: 40%;
    flex-direction: column;
    gap: 0;
    padding: 2px 10px;
    border-style: dashed;
    border-radius: 22px;
  }

  [aria-pressed='true'] {
    border-style: solid;
    background: var(--caution);
  }
</style>
