<!-- @component Saves the battle as it stands among the host's own scenarios, and offers to open that. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { refusalOf, server } from '../../api/client';
  import { savedTables } from '../../documents/tables';
  import { builderOf, setupOf } from '../../route.svelte';
  import Dialog from '../../widgets/Dialog.svelte';

  let { game, onclose }: { game: string; onclose: () => void } = $props();

  const saving = untrack(() => savedTables.change(server.saveAsScenario(game)));
</script>

<Dialog title="Save as a scenario" {onclose}>
  {#await saving}
    <p>Saving…</p>
  {:then { id, name }}
    <p>“{name}” is now among your scenarios. It begins this turn afresh.</p>
    <div class="buttons">
      <a class="button primary" href={setupOf(id)}>Open it</a>
      <a class="button" href={builderOf(id)}>Change the table</a>
      <button onclick={onclose}>Back to the battle</button>
    </div>
  {:catch error}
    <p class="problem" role="alert">{refusalOf(error).text}</p>
  {/await}
</Dialog>
