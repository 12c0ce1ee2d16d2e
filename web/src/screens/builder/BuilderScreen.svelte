<!-- @component The table builder: the table, a panel beside or below it, and the way to play. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { builder } from '../../api/builder';
  import { server } from '../../api/client';
  import type { Catalogue, ScenarioSource } from '../../api/types';
  import { BUILDER, go, setupOf } from '../../route.svelte';
  import RuleDialog from '../../widgets/RuleDialog.svelte';
  import { Plan, type Scenario } from '../setup/plan.svelte';
  import { builtIn, scenariosOf } from '../setup/scenarios';
  import { Desk } from './desk.svelte';
  import Footer from './Footer.svelte';
  import Header from './Header.svelte';
  import { mine } from './mine.svelte';
  import NewTable from './NewTable.svelte';
  import Panel from './Panel.svelte';
  import type { Workshop } from './workshop.svelte';
  import Worktop from './Worktop.svelte';

  type Props = {
    shop: Workshop;
    catalogue: Catalogue;
    /** What the address asks for: a scenario's id, "file" for the opened one, or "surprise". */
    wanted?: string;
    opened?: Scenario;
    onopen: (file: Scenario) => void;
  };
  let { shop, catalogue, wanted, opened, onopen }: Props = $props();

  const desk = new Desk(untrack(() => shop));
  let starting = $state<{ surprise: boolean }>();
  const scenarios = $derived(scenariosOf(catalogue));
  const plan = $derived.by(() => {
    const { card, file, text = '' } = shop;
    return new Plan(
      { card, source: { type: 'file', name: file.name, text } },
      catalogue.commanders,
    );
  });

  function take(id: string) {
    const known = [...scenarios, ...catalogue.lessons.map(builtIn)];
    const { source } = (id === 'file' ? opened : known.find(({ card }) => card.id === id)) ?? {};
    const isInHand = id === 'file' && source?.type === 'file' && source.text === shop.text;
    if (!source || isInHand) return;
    const own = mine.all.some((it) => it.id === id) ? id : null;
    void shop.attempt(async () => shop.load(await builder.open(source), own));
  }

  function play() {
    void desk.ifSound(async (text) => {
      const source: ScenarioSource = { type: 'file', name: shop.file.name, text };
      onopen({ source, card: await server.scenario(source) });
      go(setupOf(null));
    });
  }

  function onkeydown(event: KeyboardEvent) {
    const { key, target, ctrlKey, metaKey, shiftKey } = event;
    if (!(target instanceof Element) || document.querySelector('dialog[open]')) return;
    const letter = ctrlKey || metaKey ? key.toLowerCase() : '';
    if (key === 'Escape' && desk.pen) desk.pen = null;
    else if (key === 'Escape') shop.choose(null);
    else if (target.matches('input[type=text], input[type=search], textarea')) return;
    else if (letter === 'y' || (letter === 'z' && shiftKey)) shop.redo();
    else if (letter === 'z') shop.undo();
    else return;
    event.preventDefault();
  }

  // The address then forgets what it asked for, so that reloading keeps the work since.
  $effect(() => {
    if (!wanted) return;
    untrack(() => (wanted === 'surprise' ? (starting = { surprise: true }) : take(wanted)));
    location.replace(BUILDER);
  });
  $effect(() => shop.watch());
</script>

<svelte:head><title>The table builder · Tinwar</title></svelte:head>
<svelte:window {onkeydown} />

<main>
  <Header {desk} {plan} {scenarios} onnew={(surprise) => (starting = { surprise })} ontake={take} />
  <Worktop {desk} />
  <Panel {desk} />
  <Footer {desk} {plan} commanders={catalogue.commanders} onplay={play} />
  {#if starting}
    <NewTable {shop} {...starting} onclose={() => (starting = undefined)} onplay={play} />
  {/if}
</main>
{#key shop.game}<RuleDialog rulebook={shop.game.id} />{/key}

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

    .chips {
      display: flex;
      flex-wrap: wrap;
      gap: 6px;

      button {
        padding-inline: 10px;
        font-size: 0.9rem;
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
