<!-- @component The choices that go with an answer, such as an order or a formation. -->
<script lang="ts">
  import type { AnswerDraft } from '../../play/draft.svelte';
  import Segments from '../../widgets/Segments.svelte';

  let { draft }: { draft: AnswerDraft } = $props();

  /** Their choices speak for themselves: no label tells whose they are, or what they cost. */
  const plain = $derived(draft.settings.every(({ unit, detail }) => unit === null && !detail));
</script>

<div class={['settings', { plain }]}>
  {#each draft.settings as { id, label, detail, choices, chosen } (id)}
    <div class="setting">
      <p><strong>{label}</strong> <small>{detail}</small></p>
      <Segments {label} {choices} {chosen} onchoose={(choice) => draft.set(id, choice)} />
    </div>
  {/each}
</div>

<style>
  .settings {
    display: grid;
    gap: inherit;
  }

  .setting {
    display: flex;
    flex-wrap: wrap;
    gap: 4px 8px;
    align-items: center;
  }

  .setting :global([role='radiogroup']) {
    flex-grow: 1;
  }

  .setting p {
    display: grid;
    flex: 1 1 7rem;
    line-height: 1.2;
  }

  /* On a phone they share one row, which leaves room for what would come of them. */
  @media (width < 600px), (height < 500px) {
    .plain {
      display: flex;

      .setting {
        display: grid;
        flex: 1 1 auto;
        align-items: stretch;
      }

      :global([role='radiogroup']) {
        flex-wrap: nowrap;
      }

      p {
        display: none;
      }
    }
  }
</style>
