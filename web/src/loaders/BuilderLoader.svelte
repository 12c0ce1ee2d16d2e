<!-- @component Finds or begins the table that an address names, and shows it in the builder. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Catalogue } from '../api/types';
  import type { BuilderMode } from '../route.svelte';
  import BuilderScreen from '../screens/builder/BuilderScreen.svelte';
  import { editorAt } from '../screens/builder/opening';
  import LoadFailure from './LoadFailure.svelte';

  let { catalogue, id, mode }: { catalogue: Catalogue; id?: string; mode?: BuilderMode } = $props();

  /** A change of mode alone does not open the table again. */
  const open = () =>
    editorAt(
      catalogue,
      id,
      untrack(() => mode),
    );
</script>

{#key id}
  {#await open() then editor}
    {#if editor}<BuilderScreen {editor} {catalogue} {mode} />{/if}
  {:catch error}
    <LoadFailure {error} />
  {/await}
{/key}
