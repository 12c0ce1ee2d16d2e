<!-- @component The question that an address names. With no id it is the latest, and "new" begins one. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Catalogue } from '../api/types';
  import { freshQuestionId, questionAbout, questions } from '../documents/questions';
  import { labOf } from '../route.svelte';
  import ErrorScreen from '../widgets/ErrorScreen.svelte';
  import LabScreen from '../screens/lab/LabScreen.svelte';

  let { catalogue, id }: { catalogue: Catalogue; id?: string } = $props();

  const question = $derived(id ? questions.get(id) : undefined);
  const isUndecided = $derived(!id || id === 'new');

  function decide() {
    const latest = id ? undefined : questions.all[0]?.id;
    const meant = latest ?? freshQuestionId();
    if (!latest) questions.set(meant, questionAbout(catalogue.scenarios[0]?.id ?? ''));
    location.replace(labOf(meant));
  }

  $effect(() => void (isUndecided && untrack(decide)));
</script>

{#if id && question}
  {#key id}<LabScreen {catalogue} {id} {question} />{/key}
{:else if !isUndecided}
  <ErrorScreen text="There is no such question. Each is kept by the browser that asked it." />
{/if}
