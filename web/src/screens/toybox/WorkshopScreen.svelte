<!-- @component Inventing a toy, or changing one: its name, look and stats, and how it would fare. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { statOf } from '../../api/toyBoxes';
  import type { StatLine, ToyBoxView, TroopEntry } from '../../api/types';
  import { unusedName } from '../../documents/names';
  import { isSameKind, toyBoxes } from '../../documents/toyBoxes';
  import { toyAt, toyBoxAt } from '../../route.svelte';
  import Portrait from '../../table/Portrait.svelte';
  import ActionBar from '../../widgets/ActionBar.svelte';
  import Dialog from '../../widgets/Dialog.svelte';
  import Segments from '../../widgets/Segments.svelte';
  import TitleBar from '../../widgets/TitleBar.svelte';
  import { capitalised, sentence } from '../../widgets/words';
  import StatSteppers from '../choices/StatSteppers.svelte';
  import { percentOf } from './chance';
  import Gallery from './Gallery.svelte';
  import Matchups from './Matchups.svelte';
  import Rivals from './Rivals.svelte';
  import { PLASTIC } from './shelves';
  import { Workshop } from './workshop.svelte';

  let { box, start }: { box: ToyBoxView; start: TroopEntry } = $props();

  /** What a child asks about first. Any other stat is folded away. */
  const FIRST_STATS = ['lives', 'move', 'dice', 'to_hit', 'melee'];
  const LONGEST_NAME = 40;

  const cardOf = (word: string) => box.cards.find(({ kind }) => isSameKind(kind, word));
  const [original, model] = untrack(() => [cardOf(start.kind || start.like), cardOf(start.like)]);

  function usualName(): string {
    if (start.kind) return original?.label ?? start.kind;
    const word = original?.origin === 'own' ? 'toy' : original?.label.toLowerCase();
    return unusedName(
      `My ${word}`,
      box.cards.map(({ label }) => ({ name: label })),
    );
  }

  const workshop = untrack(() => new Workshop(box.rulebook, start, usualName()));
  const { toy, trial } = $derived(workshop);
  const card = $derived(trial?.card ?? original);
  const picture = $derived(toy.look ?? card?.picture ?? '');
  const first = $derived(
    FIRST_STATS.flatMap((key) => card?.stats.find((it) => it.key === key) ?? []),
  );
  const labels = $derived(toyBoxes.all.flatMap(({ cards }) => cards.map(({ label }) => label)));
  /** A look keeps its hyphen if the toy of that name has one. */
  const nameOf = (look: string) => labels.find((it) => it === sentence(look)) ?? capitalised(look);
  const looks = $derived(box.looks.map((it) => ({ kind: it, picture: it, label: nameOf(it) })));
  let isChoosingLook = $state(false);
  let isKeeping = $state(false);

  async function keep() {
    isKeeping = true;
    const kind = await workshop.keep();
    if (kind) location.replace(toyAt(box.rulebook, 'show', kind));
    else isKeeping = false;
  }

  $effect(() => {
    // Reading it here is what tries the toy again at each change.
    if (workshop.isBusy && !isKeeping) untrack(() => void workshop.try());
  });
</script>

{#snippet steppers(lines: StatLine[])}
  <StatSteppers
    {lines}
    chosen={(key) => statOf(toy, key)}
    onchange={(key, value) => workshop.change({ [key]: value })}
  />
{/snippet}

<main aria-busy={workshop.isBusy}>
  <TitleBar
    title={start.kind ? 'Change a toy' : 'Invent a toy'}
    back={{ href: toyBoxAt(box.rulebook), label: 'My toy box' }}
  />
  {#if card}
    <section class="card" aria-label="The toy">
      <header>
        <button class="look" onclick={() => (isChoosingLook = true)}>
          <Portrait kind={picture} look={PLASTIC} size={92} />Pick a look
        </button>
        <label>
          <b>What is it called?</b>
          <input
            type="text"
            maxlength={LONGEST_NAME}
            autocomplete="off"
            placeholder={workshop.usualName}
            bind:value={() => toy.name ?? '', (name) => workshop.change({ name, nouns: undefined })}
          />
          <small>Made from: {model?.label}</small>
        </label>
      </header>
      {@render steppers(first)}
      {#if card.weapons.length > 1}
        <label class="weapon">
          <b>What does it fight with?</b>
          <select
            bind:value={
              () => statOf(toy, 'weapon') ?? card.weapon.id, (weapon) => workshop.change({ weapon })
            }
          >
            {#each card.weapons as { id, label } (id)}<option value={id}>{label}</option>{/each}
          </select>
        </label>
      {/if}
      <details>
        <summary>Size, armour and powers</summary>
        {@render steppers(card.stats.filter(({ key }) => !FIRST_STATS.includes(key)))}
        <div class="alone">
          <b>Is each one a unit by itself?</b>
          <Segments
            label="Is each one a unit by itself?"
            choices={[
              { id: 'undefined', label: 'As it was' },
              { id: 'true', label: 'Yes' },
              { id: 'false', label: 'No' },
            ]}
            chosen={String(toy.alone)}
            onchoose={(id) =>
              workshop.change({ alone: id === 'undefined' ? undefined : id === 'true' })}
          />
        </div>
      </details>
      <details>
        <summary>Who beats it, and whom it beats</summary>
        <Rivals
          {toy}
          {card}
          others={box.cards.filter(({ kind }) => kind !== start.kind)}
          onchange={(lists) => workshop.change(lists)}
        />
      </details>
      <button class="again" disabled={!workshop.isChanged} onclick={() => workshop.startAgain()}>
        Undo all my changes
      </button>
    </section>
    <section class="card fares" aria-label="How it fares">
      <h2>How it fares</h2>
      <p>{card.summary}</p>
      {#if trial}<Matchups matchups={trial.matchups} />{/if}
    </section>
  {/if}
  {const nearest = $derived(trial?.matchups[0])}
  <ActionBar
    problem={sentence(workshop.problem)}
    note={nearest &&
      `Against ${nearest.label}: hits ${percentOf(nearest.attack)}, is hit ${percentOf(nearest.defence)}`}
  >
    <button class="primary" disabled={isKeeping} onclick={keep}>Keep this toy</button>
  </ActionBar>
</main>

{#if isChoosingLook}
  <Dialog title="Pick a look" size="wide" onclose={() => (isChoosingLook = false)}>
    <Gallery
      toys={looks}
      chosen={picture}
      onchoose={(look) => (workshop.change({ look }), (isChoosingLook = false))}
    />
  </Dialog>
{/if}

<style>
  main {
    display: grid;
    grid-template-columns: 100%;
    gap: 12px;
    align-items: start;
    max-width: 62rem;
    margin: auto;
    padding: 8px 12px 0;
  }

  section {
    padding: 14px 14px 4px;
  }

  header {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 12px;
    align-items: center;
    margin-bottom: 12px;
  }

  .look {
    flex-direction: column;
    gap: 0;
    padding: 4px 6px 6px;
    font-size: 0.85rem;
  }

  label,
  .alone,
  .fares {
    display: grid;
    grid-template-columns: 100%;
    gap: 4px;
  }

  .again {
    margin: 4px 0 10px;
  }

  [type='text'] {
    font: 700 1.15rem var(--display);
  }

  .weapon,
  .alone,
  details {
    border-top: 1px solid var(--paper-dark);
  }

  .weapon,
  .alone,
  .fares {
    padding-block: 10px 12px;
  }

  @media (width >= 800px) {
    main {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
  }
</style>
