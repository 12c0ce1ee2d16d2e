<!-- @component A sum for a child to do. A wrong answer costs nothing but another try. -->
<script lang="ts">
  import type { Riddle } from '../../api/types';
  import { unbroken } from '../../widgets/unbroken';

  let { riddle, onsolved }: { riddle: Riddle; onsolved: () => void } = $props();

  const least = $derived(
    Math.min(1, riddle.answer) + Math.floor(Math.max(riddle.answer - 1, 0) / 12) * 12,
  );
  let wrong = $state<number[]>([]);
  const last = $derived(wrong.at(-1));
</script>

<p class="riddle">{unbroken(riddle.question)}</p>
<div role="group" aria-label="Your answer">
  {#each { length: 12 }, more}
    {const guess = $derived(least + more)}
    <button
      disabled={wrong.includes(guess)}
      onclick={() => (guess === riddle.answer ? onsolved() : (wrong = [...wrong, guess]))}
    >
      {guess}
    </button>
  {/each}
</div>
<p role="status">
  {#if last !== undefined}Not quite. It is {last < riddle.answer ? 'more' : 'less'} than {last}.{/if}
</p>

<style>
  .riddle {
    padding: 16px 12px;
    border: 5px solid #b1814a;
    border-radius: 10px;
    background: #263a30;
    color: #fff;
    font: 700 1.35rem var(--display);
    text-align: center;
  }

  div {
    display: grid;
    grid-template-columns: repeat(4, 1fr);
    gap: 6px;
  }

  button {
    min-height: 54px;
    font-size: 1.3rem;
  }

  [role='status'] {
    min-height: 2em;
    font-weight: 600;
    text-align: center;
  }
</style>
