<!-- @component The choices that go with an answer, such as an order or a formation. -->
<script lang="ts">
  import type { AnswerDraft } from '../../play/draft.svelte';
  import Segments from '../../widgets/Segments.svelte';

  let { draft }: { draft: AnswerDraft } = $props();
</script>

<div class="settings">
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
</style>
