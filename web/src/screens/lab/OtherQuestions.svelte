<!-- @component The other questions that this browser has kept, latest first. -->
<script lang="ts">
  import type { Catalogue } from '../../api/types';
  import { questions } from '../../documents/questions';
  import { scenarioList, tableIdOf } from '../../documents/scenarios.svelte';
  import { Table } from '../../documents/tables';
  import { labOf } from '../../route.svelte';
  import { when } from '../../widgets/when';
  import { QUESTIONS } from './types-of-question';

  let { catalogue, besides }: { catalogue: Catalogue; besides: string } = $props();

  const others = $derived(questions.all.filter(({ id }) => id !== besides));
  const listed = $derived(scenarioList(catalogue));
  const nameOf = (scenario: string) =>
    listed.find(({ id }) => id === scenario)?.name ??
    new Table(tableIdOf(scenario)).content?.name ??
    'A table that is gone';
</script>

{#if others.length > 0}
  <details>
    <summary>Other questions</summary>
    <ul>
      {#each others as { id, content, changed } (id)}
        <li>
          <a class="button" href={labOf(id)}>
            {nameOf(content.scenario)}: {QUESTIONS.find(({ id }) => id === content.type)?.label}
            <small>{when(changed)}</small>
          </a>
        </li>
      {/each}
    </ul>
  </details>
{/if}

<style>
  ul,
  a {
    display: grid;
    gap: 6px;
  }

  a {
    gap: 0;
    justify-content: start;
    overflow-wrap: anywhere;
  }
</style>
