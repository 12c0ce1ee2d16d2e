<!-- @component Stays at the foot of a question, under the thumb, and says when there is more to scroll to. -->
<script lang="ts">
  import { mdiArrowDown } from '@mdi/js';
  import type { Snippet } from 'svelte';
  import { on } from 'svelte/events';
  import Icon from '../../widgets/Icon.svelte';

  let { children }: { children?: Snippet } = $props();

  /** In pixels. So little is only the space under the last row. */
  const SLACK = 8;
  let foot: HTMLElement;
  let hasMore = $state(false);

  $effect(() => {
    const pane = foot.parentElement;
    if (!pane) return;
    const look = () => (hasMore = pane.scrollHeight - pane.scrollTop - pane.clientHeight > SLACK);
    const sizes = new ResizeObserver(look);
    for (const part of [pane, ...pane.children]) sizes.observe(part);
    const stop = on(pane, 'scroll', look);
    return () => (stop(), sizes.disconnect());
  });

  function scrollOn() {
    const pane = foot.parentElement;
    pane?.scrollBy(0, 0.7 * (pane.clientHeight - foot.offsetHeight));
  }
</script>

<div class="foot" bind:this={foot}>
  {#if hasMore}
    <!-- The keyboard and screen readers reach every row without it. -->
    <div class="more" aria-hidden="true">
      <span {@attach (cue) => on(cue, 'click', scrollOn)}>
        <Icon path={mdiArrowDown} size={16} />More below
      </span>
    </div>
  {/if}
  {@render children?.()}
</div>

<style>
  .foot {
    position: sticky;
    bottom: -10px;
    z-index: 1;
    margin: -4px -6px -10px;
    padding: 0 6px 10px;
    background: var(--paper);
  }

  .more {
    position: absolute;
    inset: auto 0 100%;
    display: flex;
    justify-content: center;
    padding-top: 10px;
    background: linear-gradient(transparent, var(--paper));
    pointer-events: none;
  }

  span {
    display: flex;
    gap: 4px;
    align-items: center;
    padding: 3px 14px;
    border: 1px solid #a87a12;
    border-radius: 1em;
    background: var(--brass);
    font-size: 0.85rem;
    font-weight: 700;
    cursor: pointer;
    pointer-events: auto;
  }
</style>
