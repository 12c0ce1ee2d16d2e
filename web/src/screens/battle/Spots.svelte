<!-- @component A button for each spot that is worth choosing. -->
<script lang="ts">
  import type { Battle } from '../../play/battle.svelte';
  import type { AnswerDraft } from '../../play/draft.svelte';
  import Badge from '../../table/art/Badge.svelte';
  import { distance } from '../../table/geometry';
  import { withoutArmy } from '../../table/shorten';

  /** Where it is `crowded`, an army's badge stands for a long name. */
  type Props = { battle: Battle; draft: AnswerDraft; crowded?: boolean };
  let { battle, draft, crowded = false }: Props = $props();

  const { point } = $derived(draft.picks);
</script>

{#if draft.spots.length > 0}
  <div class="buttons" role="group" aria-label="Spots">
    {#each draft.spots as { label, detail, at }, index (index)}
      {const brief = $derived(crowded && withoutArmy(label, battle.field.sides))}
      <button
        aria-label={brief ? `${label} ${detail}` : undefined}
        aria-pressed={point !== null && distance(point, at) === 0}
        onclick={() => draft.pointAt(at)}
      >
        {#if brief}
          <span>
            {brief.before}<Badge look={battle.looks(brief.side)} size={14} />{brief.after}
          </span>
        {:else}
          {label}
        {/if}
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

  span {
    display: flex;
    gap: 4px;
    align-items: center;
  }

  [aria-pressed='true'] {
    border-style: solid;
    background: var(--caution);
  }
</style>
