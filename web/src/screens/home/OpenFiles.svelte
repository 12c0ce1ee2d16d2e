<!-- @component The buttons that open a scenario, a toy box, or something saved, from a file. -->
<script lang="ts">
  import { mdiFolderOpenOutline, mdiTrayArrowUp } from '@mdi/js';
  import { builder } from '../../api/builder';
  import { refusalOf } from '../../api/client';
  import { replays } from '../../api/replays';
  import { localEngine } from '../../api/site.svelte';
  import type { ScenarioSource, Unpacked } from '../../api/types';
  import { refetchLists } from '../../documents/saved.svelte';
  import { draftIdOf } from '../../documents/scenarios.svelte';
  import { Table } from '../../documents/tables';
  import { battleOf, campaignOf, go, replayOf, setupOf, toyBoxAt } from '../../route.svelte';
  import FileButton from '../../widgets/FileButton.svelte';
  import Icon from '../../widgets/Icon.svelte';
  import { textOf } from '../../widgets/upload';
  import { importToyBox, isToyBox } from '../toybox/files';
  import Keeping from './Keeping.svelte';

  let problem = $state('');
  let unpacked = $state.raw<Unpacked>();

  const openToyBox = async (file: File) => go(toyBoxAt((await importToyBox(file)).rulebook));

  async function openScenario(file: File) {
    try {
      if (await isToyBox(file)) return await openToyBox(file);
      const source: ScenarioSource = { type: 'file', name: file.name, text: await textOf(file) };
      go(setupOf(draftIdOf(Table.of(await builder.open(source)).id)));
    } catch (error) {
      problem = refusalOf(error).text;
    }
  }

  async function openSave(file: File) {
    [problem, unpacked] = ['', undefined];
    try {
      if (await isToyBox(file)) return await openToyBox(file);
      const imported = await replays.import(file);
      if (imported.type === 'everything') {
        unpacked = imported;
        return refetchLists();
      }
      const { type, id } = imported;
      go({ game: battleOf(id), replay: replayOf({ game: id }), campaign: campaignOf(id) }[type]);
    } catch (error) {
      problem = `${file.name}: ${refusalOf(error).text}`;
    }
  }
</script>

<div>
  <FileButton onfile={openScenario} dark>
    <Icon path={mdiFolderOpenOutline} /> Open a scenario file or toy box…
  </FileButton>
  <FileButton onfile={openSave} dark>
    <Icon path={mdiTrayArrowUp} /> Open a saved battle or campaign…
  </FileButton>
</div>
{#if problem}<p class="problem" role="alert">{problem}</p>{/if}
{#if unpacked}
  <p role="status">From that file: {unpacked.added} added, and {unpacked.present} here already.</p>
  {#each unpacked.problems as text, place (place)}<p class="problem" role="alert">{text}</p>{/each}
{/if}
{#if localEngine}<Keeping />{/if}

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 10px;
  }
</style>
