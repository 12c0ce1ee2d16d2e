<!-- @component The way home, undo and redo, saving, and the menu of new tables and files. -->
<script lang="ts">
  import {
    mdiArrowLeft,
    mdiContentCopy,
    mdiDiceMultiple,
    mdiDownload,
    mdiFilePlusOutline,
    mdiFolderOpenOutline,
    mdiMenu,
    mdiRedo,
    mdiUndo,
  } from '@mdi/js';
  import { builder } from '../../api/builder';
  import { printers } from '../../api/print';
  import type { Catalogue } from '../../api/types';
  import { savedTables, Table } from '../../documents/tables';
  import { builderOf, HOME } from '../../route.svelte';
  import Dialog from '../../widgets/Dialog.svelte';
  import { downloadScenario } from '../../widgets/download';
  import FileButton from '../../widgets/FileButton.svelte';
  import Icon from '../../widgets/Icon.svelte';
  import { textOf } from '../../widgets/upload';
  import PrintButton from '../print/PrintButton.svelte';
  import type { Plan } from '../choices/plan.svelte';
  import type { BuilderTools } from './tools.svelte';
  import { moveOn } from './opening';
  import SaveButton from './SaveButton.svelte';

  type Props = {
    tools: BuilderTools;
    plan: Plan;
    catalogue: Catalogue;
    onnew: (surprise: boolean) => void;
  };
  let { tools, plan, catalogue, onnew }: Props = $props();

  const { editor } = $derived(tools);
  const cards = $derived([
    ...catalogue.scenarios,
    ...savedTables.all.flatMap((it) => it.card ?? []),
  ]);
  let isOpen = $state(false);

  const closing = (deed: () => unknown) => () => ((isOpen = false), deed());

  const saveCopy = () =>
    tools.ifSound(async () =>
      moveOn(editor, builderOf((await editor.table.saveAsCopy(editor.file)).id)),
    );

  /** Always a copy, so that saving it cannot replace the one that it started from. */
  function startFrom(id: string) {
    const file = new Table(id).saved?.file;
    moveOn(editor, builderOf(file ? Table.begin(file, { isSpare: true }).id : id));
  }

  async function open(file: File) {
    isOpen = false;
    await editor.attempt(async () => {
      const opened = await builder.open({
        type: 'file',
        name: file.name,
        text: await textOf(file),
      });
      moveOn(editor, builderOf(Table.of(opened).id));
    });
  }
</script>

<header>
  <a class="button quiet" href={HOME} aria-label="Home"><Icon path={mdiArrowLeft} /></a>
  <h1>{editor.file.name.trim() || 'The table builder'} <small>{editor.game.title}</small></h1>
  <button class="quiet" aria-label="Undo" disabled={!editor.canUndo} onclick={() => editor.undo()}>
    <Icon path={mdiUndo} />
  </button>
  <button class="quiet" aria-label="Redo" disabled={!editor.canRedo} onclick={() => editor.redo()}>
    <Icon path={mdiRedo} />
  </button>
  <button class="wide" onclick={() => onnew(true)}>
    <Icon path={mdiDiceMultiple} /> Surprise me
  </button>
  <SaveButton {tools} oncopy={saveCopy} />
  <button class="quiet" aria-label="Menu" onclick={() => (isOpen = true)}>
    <Icon path={mdiMenu} />
  </button>
</header>

{#if isOpen}
  <Dialog title="The table builder" onclose={() => (isOpen = false)}>
    <div class="buttons">
      <button onclick={closing(() => onnew(false))}>
        <Icon path={mdiFilePlusOutline} /> A bare table
      </button>
      <button onclick={closing(() => onnew(true))}>
        <Icon path={mdiDiceMultiple} /> Surprise me
      </button>
    </div>
    <details>
      <summary>Start from a scenario</summary>
      {#each new Set(cards.map(({ field }) => field.game)) as game (game)}
        <h3>{game}</h3>
        <div class="chips">
          {#each cards.filter(({ field }) => field.game === game) as card (card.id)}
            <button onclick={closing(() => startFrom(card.id ?? ''))}>{card.field.name}</button>
          {/each}
        </div>
      {/each}
    </details>
    <div class="buttons">
      <FileButton onfile={open}>
        <Icon path={mdiFolderOpenOutline} /> Open a file…
      </FileButton>
      <button
        onclick={closing(() => tools.ifSound((text) => downloadScenario(editor.file.name, text)))}
      >
        <Icon path={mdiDownload} /> Save as a file
      </button>
    </div>
    <button onclick={closing(saveCopy)}><Icon path={mdiContentCopy} /> Save as a copy</button>
    {#if editor.text && editor.problems.length === 0}<PrintButton
        name={editor.file.name}
        printer={printers.game(plan.game)}
      />{/if}
    <small>If you start another table, this one waits on the home screen.</small>
  </Dialog>
{/if}

<style>
  header {
    display: flex;
    grid-area: header;
    gap: 6px;
    align-items: center;
  }

  h1 {
    flex: 1;
    overflow: hidden;
    font-size: 1.4rem;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  h3 {
    margin: 10px 0 4px;
    font-size: 1rem;
  }

  h1 small {
    margin-left: 8px;
    color: var(--line);
    font-family: system-ui, sans-serif;
  }

  @media (width < 700px) {
    header {
      gap: 0;
    }

    h1 {
      font-size: 1rem;
    }

    h1 small,
    .wide {
      display: none;
    }
  }
</style>
