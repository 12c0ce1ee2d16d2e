<!-- @component Real dice or cards are wanted: tap in each one, or what they came to, or have Tinwar roll. -->
<script lang="ts">
  import { mdiBackspaceOutline, mdiDiceMultipleOutline } from '@mdi/js';
  import type { Throw } from '../../api/types';
  import type { Battle } from '../../play/battle.svelte';
  import Icon from '../../widgets/Icon.svelte';
  import Chances from '../battle/Chances.svelte';
  import Die from '../battle/Die.svelte';
  import Riddle from './Riddle.svelte';
  import { sums } from './sums.svelte';

  let { battle, wanted }: { battle: Battle; wanted: Throw } = $props();

  const CARDS = ['', '♠ ♣ Black', '♥ ♦ Red'];
  const { is_cards, handfuls, tallies, riddle, chances } = $derived(wanted);
  const keys = $derived(is_cards ? [1, 2] : [1, 2, 3, 4, 5, 6]);
  const before = (handful: number) =>
    handfuls.slice(0, handful).reduce((sum, { count }) => sum + count, 0);
  let faces = $state<number[]>([]);
  const results = $state<Record<number, number>>({});
  let isSolved = $state(false);

  function press(face: number) {
    if (battle.sending) return;
    faces = [...faces, face].slice(0, before(handfuls.length));
    if (faces.length === before(handfuls.length)) battle.reply('faces', [...faces]);
  }

  function pick(tally: number, result: number) {
    results[tally] = result;
    const all = Object.values(results);
    if (all.length === tallies.length) battle.reply('tally', all);
  }

  function onkeydown({ key, ctrlKey, metaKey, altKey }: KeyboardEvent) {
    if (ctrlKey || metaKey || altKey || document.querySelector('dialog[open]')) return;
    if (!is_cards && keys.includes(Number(key))) press(Number(key));
    if (key === 'Backspace') faces.pop();
  }
  const isPuzzling = $derived(sums.mine && riddle !== null && !isSolved);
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
            {@render shown(face)}
          {:else}
            <span class={['blank', { next: place === faces.length }]}></span>
          {/if}
        {/each}
      </div>
    {/each}
    <button class="quiet" aria-label="Rub out" disabled={!faces.length} onclick={() => faces.pop()}>
      <Icon path={mdiBackspaceOutline} />
    </button>
  </div>
  <div class="keys" role="group" aria-label={is_cards ? 'Cards drawn' : 'Faces thrown'}>
    {#each keys as face (face)}
      <button class={{ quiet: !is_cards, red: is_cards && face === 2 }} onclick={() => press(face)}>
        {#if is_cards}{CARDS[face]}{:else}{@render shown(face)}{/if}
      </button>
    {/each}
  </div>
  {#each tallies as { label, results: labels }, tally (tally)}
    <div class="tally" role="group" aria-label={label}>
      <small>{tally === 0 ? 'Or, quicker: ' : ''}{label}</small>
      {#each labels as result, place (place)}
        <button aria-pressed={results[tally] === place} onclick={() => pick(tally, place)}>
          {result}
        </button>
      {/each}
    </div>
  {/each}
  <button disabled={battle.sending} onclick={() => battle.reply('roll', [])}>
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
      font-size: 1.1rem;
    }
  }

  .thrown,
  .thrown div,
  .tally {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
    align-items: center;
  }

  .thrown {
    --die: 30px;

    gap: 0 12px;

    small {
      font-weight: 600;
    }

    button {
      margin-left: auto;
    }
  }

  .blank,
  .card-face {
    display: grid;
    place-items: center;
    width: 28px;
    height: 28px;
    margin: 1px;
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

  .tally small {
    flex-basis: 100%;
  }

  .tally button {
    flex: 1 0 14%;
    padding: 0 6px;
  }
</style>
