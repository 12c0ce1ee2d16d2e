<!-- @component Real dice or cards are wanted: tap in each one, or what they came to, or have Tinwar roll. -->
<script lang="ts">
  import { mdiDiceMultipleOutline } from '@mdi/js';
  import { untrack } from 'svelte';
  import type { Throw } from '../../api/types';
  import type { Battle } from '../../play/battle.svelte';
  import Icon from '../../widgets/Icon.svelte';
  import Chances from './Chances.svelte';
  import Die from './Die.svelte';
  import { TypedNumbers } from './typedNumbers.svelte';
  import Riddle from './Riddle.svelte';
  import { sums } from './sums.svelte';

  let { battle, wanted }: { battle: Battle; wanted: Throw } = $props();

  const CARDS = ['', '♠ ♣ Black', '♥ ♦ Red'];
  const { is_cards, handfuls, tallies, riddle, chances } = $derived(wanted);
  const keys = $derived(is_cards ? [1, 2] : [1, 2, 3, 4, 5, 6]);
  const before = (handful: number) =>
    handfuls.slice(0, handful).reduce((sum, { count }) => sum + count, 0);
  /** A blank is 0. */
  const entry = untrack(
    () => new TypedNumbers(battle, Array<number>(before(handfuls.length)).fill(0)),
  );
  const faces = entry.numbers;
  const next = $derived(faces.indexOf(0));
  const results = $state<Record<number, number>>({});
  const isBegun = untrack(() => faces.some((face) => face > 0));
  let isSolved = $state(false);
  const tallied = $derived(Object.values(results).reduce((sum, place) => sum + place, 0));

  function send(offer: string, numbers: number[]) {
    entry.send(offer === 'faces' ? faces : faces.map(() => 0));
    battle.reply(offer, numbers);
  }

  function rubOut() {
    const last = faces.findLastIndex((face) => face > 0);
    if (last >= 0) faces[last] = 0;
  }

  function press(face: number) {
    if (battle.sending) return;
    // The last is the one slip that could not be mended before the throw was sent.
    faces[next < 0 ? faces.length - 1 : next] = face;
    if (next < 0) send('faces', [...faces]);
  }

  function pick(tally: number, result: number) {
    results[tally] = result;
    const all = Object.values(results);
    if (all.length === tallies.length) send('tally', all);
  }

  /** As few rows as will do, each as full as the others. */
  const across = (count: number) => Math.ceil(count / Math.ceil(count / 7));

  function onkeydown({ key, ctrlKey, metaKey, altKey }: KeyboardEvent) {
    if (ctrlKey || metaKey || altKey || document.querySelector('dialog[open]')) return;
    if (!is_cards && keys.includes(Number(key))) press(Number(key));
    if (key === 'Backspace') rubOut();
  }
  const isPuzzling = $derived(sums.mine && riddle !== null && !isSolved && !isBegun);
</script>

<svelte:window onkeydown={isPuzzling ? undefined : onkeydown} />

{#snippet shown(face: number)}
  {#if is_cards}
    <span class={['card-face', { red: face === 2 }]}>{CARDS[face]?.[0]}</span>
  {:else}
    <Die die={{ face, scored: false }} rolling={false} nth={0} />
  {/if}
{/snippet}

{#if isPuzzling && riddle}
  <Riddle {riddle} onsolved={() => (isSolved = true)} />
{:else}
  {#each wanted.sums as { label, text }, index (index)}
    <p class="sum">
      <small>{isSolved ? 'That is right! ' : ''}{label}</small>
      <strong>{text}</strong>
      {#if chances}<small>{chances.summary}</small>{/if}
    </p>
  {/each}
  <div class="thrown">
    {#each handfuls as { side, label, count }, handful (handful)}
      <div role="group" aria-label={label} style={battle.looks(side).style}>
        {#if handfuls.length > 1}<small>{label}</small>{/if}
        {#each { length: count }, nth}
          {const place = $derived(before(handful) + nth)}
          {const face = $derived(faces[place])}
          {#if face}
            <button
              class="quiet"
              aria-label="Change {is_cards ? CARDS[face] : face}"
              onclick={() => (faces[place] = 0)}
            >
              {@render shown(face)}
            </button>
          {:else}
            <span class={['blank', { next: place === next }]}></span>
          {/if}
        {/each}
      </div>
    {/each}
  </div>
  {#if next < 0 && !battle.sending}
    <p class="mend">
      Enter the last again, or tap another to change it.
      <button class="primary" onclick={() => send('faces', [...faces])}>These are right</button>
    </p>
  {/if}
  <div class="keys" role="group" aria-label={is_cards ? 'Cards drawn' : 'Faces thrown'}>
    {#each keys as face (face)}
      <button class={{ quiet: !is_cards, red: is_cards && face === 2 }} onclick={() => press(face)}>
        {#if is_cards}{CARDS[face]}{:else}{@render shown(face)}{/if}
      </button>
    {/each}
  </div>
  {#each tallies as { label, results: labels }, tally (tally)}
    <div class="tally" role="group" aria-label={label} style:--across={across(labels.length)}>
      <small>{tally === 0 ? 'Or just say: ' : ''}{label}</small>
      {#each labels as result, place (place)}
        <button
          aria-pressed={results[tally] === place}
          disabled={tallied - (results[tally] ?? 0) + place > (wanted.most_tallied ?? Infinity)}
          onclick={() => pick(tally, place)}
        >
          {result}
        </button>
      {/each}
    </div>
  {/each}
  <button disabled={battle.sending} onclick={() => send('roll', [])}>
    <Icon path={mdiDiceMultipleOutline} />{is_cards ? 'Draw' : 'Roll'} for us
  </button>
  {#if chances}
    <details><summary>All the chances</summary><Chances {chances} captioned={false} /></details>
  {/if}
{/if}

<style>
  .sum {
    display: grid;
    padding: 6px 10px;
    border-radius: 10px;
    background: var(--paper-dark);

    strong {
      font-size: 1.2rem;
    }
  }

  .thrown,
  .thrown div,
  .mend {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
    align-items: center;
  }

  .thrown {
    --die: 40px;

    gap: 2px 12px;

    div {
      gap: 0;
    }

    small {
      margin-right: 6px;
      font-weight: 600;
    }
  }

  .mend {
    flex-wrap: nowrap;
    justify-content: space-between;

    button {
      flex: none;
    }
  }

  .blank,
  .card-face {
    display: grid;
    place-items: center;
    width: 36px;
    height: 36px;
    margin: 4px;
    border: 2px dashed var(--deep);
    border-radius: 7px;
  }

  .next {
    border-style: solid;
    background: var(--shine);
  }

  .card-face {
    border: 1px solid var(--line);
    background: #fff;
    font-size: 1.2rem;
    line-height: 1;
  }

  .red {
    color: var(--bad);
  }

  .keys {
    --die: min(100%, 64px);

    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 2px;

    :global(path) {
      stroke: var(--ink);
    }
  }

  .tally {
    display: grid;
    grid-template-columns: repeat(var(--across), minmax(0, 1fr));
    gap: 4px;

    small {
      grid-column: 1 / -1;
    }

    button {
      min-width: 0;
      padding: 0 2px;
    }
  }

  details {
    margin: -8px 0;
  }
</style>
