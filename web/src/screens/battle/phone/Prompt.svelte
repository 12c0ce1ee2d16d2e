<!-- @component What to do now, in a line. In a lesson the coach tells what is happening, and this is his task. -->
<script lang="ts">
  import type { Battle } from '../../../play/battle.svelte';
  import { statusOf } from '../../../play/status';
  import Emblem from '../../../table/art/Emblem.svelte';

  let { battle }: { battle: Battle } = $props();

  const { side, text } = $derived(statusOf(battle, true));
</script>

{#if !battle.lesson}
  <p role="status">
    {#if typeof side === 'number'}<Emblem look={battle.looks(side)} size={22} />{/if}
    <span>{text}</span>
  </p>
{:else if battle.lesson.cue?.text}
  <p class="task" aria-hidden="true">{battle.lesson.cue.text}</p>
{/if}

<style>
  p {
    display: flex;
    gap: 6px;
    align-items: center;
    justify-content: center;
    font-weight: 600;
  }

  /* A platoon's moves make a long line, which is all in the log. */
  span {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 5;
    line-clamp: 5;
  }

  .task {
    color: var(--go);
  }
</style>
