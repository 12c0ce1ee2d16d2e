<!-- @component Chooses a scenario, and says if it cannot be played or has unsaved changes. -->
<script lang="ts">
  import type { Catalogue } from '../../api/types';
  import { draftIdOf, scenarioList, type ScenarioReader } from '../../documents/scenarios.svelte';
  import { builderOf } from '../../route.svelte';

  type Props = {
    label: string;
    catalogue: Catalogue;
    reader: ScenarioReader;
    /** What to call the choice of no scenario, whose id is empty, if that is allowed. */
    none?: string;
    onchoose: (id: string) => void;
  };
  let { label, catalogue, reader, none, onchoose }: Props = $props();

  const { scenario, problem, table } = $derived(reader);
  const listed = $derived(scenarioList(catalogue));
  const chosen = $derived((table?.isSaved ? table.id : reader.id) ?? '');
  const isListed = $derived(chosen === '' || listed.some(({ id }) => id === chosen));
</script>

<select class={{ title: !none }} aria-label={label} bind:value={() => chosen, (id) => onchoose(id)}>
  {#if none}<option value="">{none}</option>{/if}
  {#if !isListed}
    <option value={chosen}>{scenario?.card.field.name ?? 'Choose a scenario…'}</option>
  {/if}
  {#each new Set(listed.map(({ game }) => game)) as game (game)}
    <optgroup label={game}>
      {#each listed.filter((it) => it.game === game) as { id, name } (id)}
        <option value={id}>{name}</option>
      {/each}
    </optgroup>
  {/each}
</select>
{#if problem}
  <p class="problem" role="alert">{problem}</p>
  {#if table}<a class="button" href={builderOf(table.id)}>Mend it in the builder</a>{/if}
{:else if table?.hasUnsavedWork && chosen === table.id}
  <p class="notice">
    This is the table as you saved it.
    <button type="button" onclick={() => onchoose(draftIdOf(table.id))}>
      Use my unsaved changes
    </button>
  </p>
{/if}

<style>
  .title {
    font: 700 1.2rem var(--display);
  }
</style>
