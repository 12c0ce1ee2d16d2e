<!-- @component The answer being made: which offer, its spots and settings, and what would come of it. -->
<script lang="ts">
  import { mdiRotateRight } from '@mdi/js';
  import type { Battle } from '../../play/battle.svelte';
  import type { AnswerDraft } from '../../play/draft.svelte';
  import Emblem from '../../table/art/Emblem.svelte';
  import { distance } from '../../table/geometry';
  import Icon from '../../widgets/Icon.svelte';
  import Forecast from './Forecast.svelte';
  import Picked from './Picked.svelte';
  import Settings from './Settings.svelte';

  let { battle, draft }: { battle: Battle; draft: AnswerDraft } = $props();

  const { offers } = $derived(draft);
  const { point, figures } = $derived(draft.picks);
  const knob = $derived(draft.handles.length === 1 ? draft.knob : undefined);

  /** Slides a phone's one row of buttons along to the chosen one, and leaves the panel be. */
  function intoView(button: HTMLElement) {
    const row = button.parentElement;
    if (!row) return;
    const [own, all] = [button.getBoundingClientRect(), row.getBoundingClientRect()];
    row.scrollLeft += Math.min(own.left - all.left, Math.max(own.right - all.right, 0));
  }
</script>

<section aria-label="Your orders">
  {#if figures.length > 0}
    <Picked {battle} />
  {:else if offers.length > 1 || draft.asked.prompt.ready}
    <div class="buttons" role="group" aria-label="Choices">
      {#each offers as offer (offer.id)}
        {const man = $derived(offer.figure === null ? undefined : battle.men[offer.figure])}
        <button
          class={{ chip: man?.tag }}
          aria-label={offer.label}
          aria-pressed={offer === draft.offer}
          onclick={() => draft.choose(offer)}
          {@attach offer === draft.offer && intoView}
        >
          {#if man?.tag}
            <Emblem look={battle.looks(man.side)} kind={man.kind} size={17} />{man.tag}
          {:else}
            {offer.label}
          {/if}
        </button>
      {/each}
    </div>
  {:else if draft.offer}
    <h2>{draft.offer.label}</h2>
  {/if}

  {#if draft.spots.length > 0}
    <div class="buttons spots" role="group" aria-label="Spots">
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

  {#if draft.settings.length > 0}<Settings {draft} />{/if}

  {#if draft.preview}<Forecast {battle} preview={draft.preview} />{/if}

  {#if knob}
    <button
      class="turn"
      aria-pressed={knob.id === draft.held}
      onclick={() => (draft.held = knob.id === draft.held ? null : knob.id)}
    >
      <Icon path={mdiRotateRight} size={18} />
      {knob.label}
    </button>
  {:else if draft.handles.length > 0}
    <details ontoggle={() => (draft.held = null)}>
      <summary>Adjust one at a time</summary>
      <p><small>Drag it on the table, or choose it here and use the arrow keys.</small></p>
      <div class="buttons">
        {#each draft.handles as { id, label }, index (id)}
          <button
            aria-pressed={id === draft.held}
            onclick={() => (draft.held = id === draft.held ? null : id)}
          >
            {index + 1}. {label}
          </button>
        {/each}
      </div>
    </details>
  {/if}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: 100%;
    gap: 8px;
    padding: 10px 12px;
    font-size: 0.925rem;
  }

  section:empty {
    display: none;
  }

  h2 {
    font-size: 1.15rem;
  }

  .buttons {
    gap: 6px;
  }

  button {
    padding: 4px 8px;
  }

  .turn {
    justify-self: start;
  }

  .chip {
    flex: none;
    gap: 3px;
    width: var(--touch);
    padding: 4px 0 0;
  }

  .spots button {
    flex-basis: 40%;
    flex-direction: column;
    gap: 0;
    padding: 2px 10px;
    border-style: dashed;
    border-radius: 22px;
  }

  .spots [aria-pressed='true'] {
    border-style: solid;
    background: var(--caution);
  }

  details p {
    margin-bottom: 6px;
  }

  /* On a phone each set of buttons keeps to one row, so that the forecast shows without scrolling. */
  @media (width < 600px), (height < 500px) {
    section {
      gap: 6px;
      padding-top: 8px;
      font-size: 0.85rem;
    }

    h2 {
      display: none;
    }

    [role='group'] {
      flex-wrap: nowrap;
      overflow-x: auto;
    }

    [role='group'] button:not(.chip) {
      flex: 1 0 auto;
    }

    [role='group'] button {
      outline-offset: -3px;
    }
  }
</style>
