<!-- @component The table builder: the table, a panel beside or below it, and the way to play. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Catalogue } from '../../api/types';
  import { link } from '../../documents/link';
  import { draftIdOf } from '../../documents/scenarios.svelte';
  import { surpriseInHand } from '../../documents/surprise';
  import { savedTables } from '../../documents/tables';
  import { toyBoxes } from '../../documents/toyBoxes';
  import { builderOf, type BuilderMode, go, setupOf, umpireOf } from '../../route.svelte';
  import RuleDialog from '../../widgets/RuleDialog.svelte';
  import { Plan } from '../choices/plan.svelte';
  import { BuilderTools } from './tools.svelte';
  import Footer from './Footer.svelte';
  import Header from './Header.svelte';
  import NewTable from './NewTable.svelte';
  import Panel from './Panel.svelte';
  import type { TableEditor } from './editor.svelte';
  import BuilderBoard from './BuilderBoard.svelte';

  type Props = { editor: TableEditor; catalogue: Catalogue; mode?: BuilderMode };
  let { editor, catalogue, mode }: Props = $props();

  const tools = untrack(
    () => new BuilderTools(editor, mode === 'other-game' ? 'battle' : 'terrain'),
  );
  const { table } = tools.editor;
  const wasLeftOpen = () => surpriseInHand.content?.over === table.id;
  let starting = $derived(
    mode === 'surprise' || untrack(wasLeftOpen) ? { surprise: true } : undefined,
  );
  const plan = $derived.by(() => {
    const { card, file, text = '' } = editor;
    const source = { type: 'file', name: file.name, text } as const;
    return new Plan({ id: draftIdOf(table.id), card, source }, catalogue.commanders);
  });

  function play() {
    void tools.ifSound(() => go((mode === 'umpire' ? umpireOf : setupOf)(plan.scenario.id)));
  }

  function stayHere() {
    starting = undefined;
    if (mode === 'surprise') location.replace(builderOf(table.id));
  }

  function onkeydown(event: KeyboardEvent) {
    const { key, target, ctrlKey, metaKey, shiftKey } = event;
    if (!(target instanceof Element) || document.querySelector('dialog[open]')) return;
    const letter = ctrlKey || metaKey ? key.toLowerCase() : '';
    if (key === 'Escape' && tools.pen) tools.pen = null;
    else if (key === 'Escape') editor.choose(null);
    else if (target.matches('input[type=text], input[type=search], textarea')) return;
    else if (letter === 'y' || (letter === 'z' && shiftKey)) editor.redo();
    else if (letter === 'z') editor.undo();
    else return;
    event.preventDefault();
  }

  $effect(() => savedTables.watch());
  $effect(() => toyBoxes.watch());
  $effect.pre(link(table, tools.editor));
  // A table that is deleted in another tab stays here, unsaved.
  $effect(() => void (table.content || table.keepSpare(editor.file)));
  $effect(() => editor.watch());
</script>

<svelte:head><title>The table builder · Tinwar</title></svelte:head>
<svelte:window {onkeydown} />

<main>
  <Header {tools} {plan} {catalogue} onnew={(surprise) => (starting = { surprise })} />
  <BuilderBoard {tools} />
  <Panel {tools} />
  <Footer
    {tools}
    {plan}
    isOtherGame={mode === 'other-game'}
    commanders={catalogue.commanders}
    onplay={play}
  />
  {#if starting}
    <NewTable {editor} {...starting} onclose={stayHere} />
  {/if}
</main>
{#key editor.game}<RuleDialog rulebook={editor.game.id} />{/key}

<style>
  main {
    display: grid;
    grid-template:
      'header' auto 'table' minmax(0, 1fr) 'panel' minmax(0, 1.05fr)
      'footer' auto / 100%;
    gap: 6px;
    height: 100dvh;
    padding: 4px 6px 6px;
  }

  @media (orientation: landscape) {
    main {
      grid-template:
        'header header' auto 'table panel' minmax(0, 1fr) 'table footer' auto
        / minmax(0, 1fr) min(24rem, 46vw);
      gap: 8px;
      padding: 6px 10px 10px;
    }
  }

  @media (orientation: portrait) and (width >= 700px) {
    main {
      grid-template-rows: auto minmax(0, 1.7fr) minmax(0, 1fr) auto;
    }
  }

  /* The controls that the builder's panels and dialogs share. */
  main :global {
    .row {
      display: grid;
      grid-auto-columns: minmax(0, 1fr);
      grid-auto-flow: column;
      gap: 8px;
      align-items: end;
    }

    .field {
      display: grid;
      grid-template-columns: 100%;
      gap: 2px;
      font-size: 0.85rem;
      font-weight: 600;

      input,
      select,
      textarea {
        padding-inline: 10px;
        font-size: 1rem;
      }
    }

    .words {
      display: flex;
      flex-wrap: wrap;
      gap: 4px 6px;
      align-items: center;
    }

    .chips {
      display: flex;
      flex-wrap: wrap;
      gap: 6px;

      button {
        padding-inline: 10px;
        font-size: 0.9rem;
        overflow-wrap: anywhere;
      }

      .faulty {
        border: 2px dashed var(--bad);
        background: #fde3dc;
      }
    }

    @media (pointer: coarse) {
      .keys {
        display: none;
      }
    }
  }
</style>
