<!-- @component The answer being made: which offer, its spots and settings, and what would come of it. -->
<script lang="ts">
  import { mdiRotateRight } from '@mdi/js';
  import type { Battle } from '../../play/battle.svelte';
  import type { AnswerDraft } from '../../play/draft.svelte';
  import Icon from '../../widgets/Icon.svelte';
  import Forecast from './Forecast.svelte';
  import Offers from './Offers.svelte';
  import Reveals from './Reveals.svelte';
  import Settings from './Settings.svelte';
  import Spots from './Spots.svelte';

  let { battle, draft }: { battle: Battle; draft: AnswerDraft } = $props();

  const knob = $derived(draft.handles.length === 1 ? draft.knob : undefined);
</script>

<section aria-label="Your orders">
  <Reveals {battle} {draft} />
  {#if draft.offer && !draft.hasChoice && !draft.isRevealing && draft.picks.figures.length === 0}
    <h2>{draft.offer.label}</h2>
  {/if}
  <Offers {battle} {draft} />
  <Spots {battle} {draft} />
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

  details p {
    margin-bottom: 6px;
  }
</style>
