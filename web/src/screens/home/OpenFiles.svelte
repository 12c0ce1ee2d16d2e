<!-- @component The buttons that open a scenario, or something saved, from a file. -->
<script lang="ts">
  import { mdiFolderOpenOutline, mdiTrayArrowUp } from '@mdi/js';
  import { builder } from '../../api/builder';
  import { refusalOf } from '../../api/client';
  import { replays } from '../../api/replays';
  import type { ScenarioSource } from '../../api/types';
  import { draftIdOf } from '../../documents/scenarios.svelte';
  import { Table } from '../../documents/tables';
  import { battleOf, campaignOf, go, replayOf, setupOf } from '../../route.svelte';
  import FileButton from '../../widgets/FileButton.svelte';
  import Icon from '../../widgets/Icon.svelte';
  import { textOf } from '../../widgets/upload';

  let problem = $state('');

  async function openScenario(file: File) {
    try {
      const source: ScenarioSource = { type: 'file', name: file.name, text: await textOf(file) };
      go(setupOf(draftIdOf(Table.of(await builder.open(source)).id)));
    } catch (error) {
      problem = refusalOf(error).text;
    }
  }

  async function openSave(file: File) {
    try {
      const { type, id } = await replays.import(file);
      go({ game: battleOf(id), replay: replayOf({ game: id }), campaign: campaignOf(id) }[type]);
    } catch (error) {
      problem = `${file.name}: ${refusalOf(error).text}`;
    }
  }
</script>

<div>
  <FileButton accept=".toml" onfile={openScenario} dark>
    <Icon path={mdiFolderOpenOutline} /> Open a scenario file…
  </FileButton>
  <FileButton accept=".json" onfile={openSave} dark>
    <Icon path={mdiTrayArrowUp} /> Open a saved game or campaign…
  </FileButton>
</div>
{#if problem}<p class="problem" role="alert">{problem}</p>{/if}

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 10px;
  }
</style>
