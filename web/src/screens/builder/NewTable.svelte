<!-- @component Asks for a game, a table and a box of toys, and shows the table that comes of them. -->
<script lang="ts">
  import { mdiDiceMultiple } from '@mdi/js';
  import { untrack } from 'svelte';
  import { builder } from '../../api/builder';
  import { refusalOf } from '../../api/client';
  import type { BuilderGame, Measure, ScenarioCard, ScenarioFile } from '../../api/types';
  import { same } from '../../documents/same';
  import { draftIdOf } from '../../documents/scenarios.svelte';
  import { surpriseInHand } from '../../documents/surprise';
  import { Table } from '../../documents/tables';
  import { entriesFor, shareOf, toyBoxOf } from '../../documents/toyBoxes';
  import { builderOf, setupOf } from '../../route.svelte';
  import { looksOf } from '../../table/art/sides';
  import { ONE } from '../../table/geometry';
  import Picture from '../../table/Picture.svelte';
  import Check from '../../widgets/Check.svelte';
  import Dialog from '../../widgets/Dialog.svelte';
  import Icon from '../../widgets/Icon.svelte';
  import ToyCounts from '../choices/ToyCounts.svelte';
  import Amount from './Amount.svelte';
  import { Scale } from './blueprint';
  import { moveOn } from './opening';
  import TableSize from './TableSize.svelte';
  import { sentence } from '../../widgets/words';
  import type { TableEditor } from './editor.svelte';
  import { toysOf } from './troops';

  /** A table that is no `surprise` is bare. */
  type Props = { editor: TableEditor; surprise: boolean; onclose: () => void };
  let { editor, surprise, onclose }: Props = $props();

  const MOST_SEED = 999_999;
  const freshSeed = () => Math.ceil(Math.random() * MOST_SEED);

  /** Each side's share of the toys that are owned, or else the game's usual ones. */
  function startingToys({ id, kit }: BuilderGame) {
    const usual = Object.fromEntries(kit.toys.map(({ kind, usual }) => [kind, usual]));
    const shares = [0, 1].map((side) => shareOf(toyBoxOf(id), side, usual) ?? { ...usual });
    return same(shares[0], shares[1]) ? shares.slice(0, 1) : shares;
  }

  const gameOf = (id?: string) => editor.games.find((game) => game.id === id);
  const kept = untrack(() => {
    const { content } = surpriseInHand;
    return surprise && gameOf(content?.game) ? structuredClone(content) : undefined;
  });

  let game = $state.raw(untrack(() => gameOf(kept?.game) ?? editor.game));
  let table = $state(untrack(() => kept?.table ?? { ...game.bare.table }));
  /** One box for both sides, or one for each. */
  let toys = $state(untrack(() => kept?.toys ?? startingToys(game)));
  let seed = $state(kept?.seed ?? freshSeed());
  let made = $state.raw<{ file: ScenarioFile; card: ScenarioCard | null }>();
  let [problem, busy] = $state(['', true]);
  const looks = $derived(looksOf(game.bare.side));

  function choose(id: string) {
    game = gameOf(id) ?? game;
    [table, toys] = [{ ...game.bare.table }, startingToys(game)];
  }

  function remeasure(unit: Measure) {
    const converted = (count: number) =>
      Math.round(new Scale(table.unit).length(count) / ONE[unit]);
    table = { unit, width: converted(table.width), depth: converted(table.depth) };
  }

  function forget() {
    if (surprise) surpriseInHand.content = undefined;
  }

  function close() {
    forget();
    onclose();
  }

  function leaveFor(address: string) {
    forget();
    moveOn(editor, address);
  }

  function edit() {
    if (made) leaveFor(builderOf(Table.begin(made.file).id));
  }

  function play() {
    if (made) leaveFor(setupOf(draftIdOf(Table.of(made.file).id)));
  }

  $effect(() => {
    if (!surprise) return;
    const choices = $state.snapshot({ game: game.id, table, toys, seed });
    untrack(() => (surpriseInHand.content = { over: editor.table.id, ...choices }));
  });

  $effect(() => {
    // A toy may have been deleted since it was counted.
    const isKnown = ([kind]: [string, number]) => toysOf(game).some((it) => it.kind === kind);
    const counts = toys.map((box) => Object.fromEntries(Object.entries(box).filter(isKnown)));
    const troops = entriesFor(counts.flatMap(Object.keys), toyBoxOf(game.id)?.troops);
    const wish = $state.snapshot({ table, toys: counts, troops, seed: surprise ? seed : null });
    let isLatest = true;
    busy = true;
    builder
      .make(game.id, wish)
      .then(async (file) => ({ file, card: (await builder.check(file)).card }))
      .then(
        (table) => isLatest && ([made, problem, busy] = [table, '', false]),
        (error) => isLatest && ([problem, busy] = [sentence(refusalOf(error).text), false]),
      );
    return () => (isLatest = false);
  });
</script>

<Dialog title={surprise ? 'Surprise me' : 'A bare table'} size="wide" onclose={close}>
  <div class="halves" aria-busy={busy}>
    <div>
      <figure class={{ stale: problem }}>
        {#if made?.card}<Picture card={made.card} />{/if}
        {#if surprise}<figcaption aria-live="polite">{made?.file.name}</figcaption>{/if}
      </figure>
      {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
      <div class="buttons">
        {#if surprise}
          <button onclick={() => (seed = freshSeed())}>
            <Icon path={mdiDiceMultiple} /> Another
          </button>
          <button disabled={busy || !!problem} onclick={edit}>Change it</button>
          <button class="primary" disabled={busy || !!problem} onclick={play}> Play </button>
        {:else}
          <button class="primary" disabled={busy || !!problem} onclick={edit}>
            Start building
          </button>
        {/if}
      </div>
    </div>
    <div>
      <select aria-label="Game" bind:value={() => game.id, choose}>
        {#each editor.games as { id, title } (id)}<option value={id}>{title}</option>{/each}
      </select>
      <TableSize
        {table}
        onresize={(width, depth) => Object.assign(table, { width, depth })}
        onmeasure={remeasure}
      />
      {#each toys as box, side (side)}
        {const owner = $derived((toys.length > 1 && game.bare.side[side]?.name) || 'Each side')}
        <fieldset>
          <legend>{owner} has</legend>
          <ToyCounts
            side={owner}
            look={looks(side)}
            kinds={toysOf(game)}
            toys={box}
            oncount={(kind, count) => (box[kind] = count)}
          />
        </fieldset>
      {/each}
      <Check
        label="The sides have different toys"
        checked={toys.length > 1}
        onchange={(on) => (toys = on ? [...toys, { ...toys[0] }] : toys.slice(0, 1))}
      />
      {#if surprise}
        <Amount
          label="Seed"
          unit="the same one gives the same table"
          most={Number.MAX_SAFE_INTEGER}
          value={seed}
          onchange={(typed) => (seed = Math.round(typed))}
        />
      {/if}
    </div>
  </div>
</Dialog>

<style>
  .halves,
  .halves > div {
    display: grid;
    grid-template-columns: 100%;
    gap: 10px 20px;
    align-content: start;
    align-items: start;
  }

  figure {
    overflow: hidden;
    border-radius: 10px;
    background: var(--walnut);
    color: var(--paper);
  }

  figcaption {
    padding: 2px 8px 8px;
    font: 700 1.2rem var(--display);
    text-align: center;
  }

  .stale {
    opacity: 0.35;
  }

  legend {
    padding: 0 0 4px;
    font-weight: 700;
  }

  @media (width >= 700px) {
    .halves {
      grid-template-columns: minmax(0, 6fr) minmax(0, 5fr);
    }

    .halves > div:first-child {
      position: sticky;
      top: 0;
    }
  }
</style>
