<!-- @component The buttons that move a screen on, kept in view, under whatever stands in the way. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  type Props = { problem: string; note?: string | null; children?: Snippet };
  let { problem, note, children }: Props = $props();
</script>

<footer>
  {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
  {#if note}<p role="status">{note}</p>{/if}
  <div>{@render children?.()}</div>
</footer>

<style>
  /* What the keyboard moves to is scrolled clear of the bar, and of any heading that sticks. */
  :global(html):has(footer) {
    scroll-padding: 5rem 0 9rem;
  }

  footer {
    position: sticky;
    bottom: 0;
    display: grid;
    grid-column: 1 / -1;
    gap: 6px;
    justify-items: center;
    margin: 0 -12px;
    padding: 18px 12px 12px;
    background: linear-gradient(transparent, var(--walnut) 16px);
    text-align: center;
  }

  div {
    display: flex;
    gap: 8px;
    width: min(32rem, 100%);
  }

  div > :global(.primary) {
    flex: 1 0 58%;
    min-height: 56px;
    font: 700 clamp(1.1rem, 4vw, 1.4rem) var(--display);
  }
</style>
