<!-- @component What to do now, or what is happening. In a lesson the coach tells that, and this is his task. -->
<script lang="ts">
  import type { Battle } from '../../../play/battle.svelte';
  import { statusOf } from '../../../play/status';
  import Emblem from '../../../table/art/Emblem.svelte';
  import OneLine from '../../../widgets/OneLine.svelte';
  import { wordingsOf } from './wordings';

  /** Given a `width` in pixels, a question is put in as many words as fit on one line. */
  let { battle, width }: { battle: Battle; width?: number } = $props();

  const [EMBLEM, GAP] = [20, 6];
  const { side, text, isTask } = $derived(statusOf(battle, true));
  const { draft, lesson } = $derived(battle);
</script>

{#if !lesson}
  <p role="status" style:gap="{GAP}px">
    {#if typeof side === 'number'}<Emblem look={battle.looks(side)} size={EMBLEM} />{/if}
    {#if width && draft && isTask}
      <OneLine wordings={wordingsOf(battle, draft)} width={width - EMBLEM - GAP} />
    {:else}
      <span>{text}</span>
    {/if}
  </p>
{:else if lesson.cue?.text}
  <p class="task" aria-hidden="true">
    <OneLine wordings={[lesson.cue.text]} width={width ?? Infinity} />
  </p>
{/if}

<style>
  p {
    display: flex;
    align-items: center;
    justify-content: center;
    font-weight: 600;
  }

  /* A platoon's moves make a long line, which is all in the log. */
  span {
    display: -webkit-box;
    /* Room for the accent on a capital. */
    margin-top: -0.15em;
    padding-top: 0.15em;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 5;
    line-clamp: 5;
  }

  .task {
    color: var(--go);
    text-align: center;
  }
</style>
