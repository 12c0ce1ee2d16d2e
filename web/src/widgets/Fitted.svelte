<!-- @component Shrinks what it holds until that fits the height which it is given. Beyond `least`, it scrolls. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  /** If it must scroll, `fromEnd` says that the end matters more than the beginning. */
  type Props = { least?: number; fromEnd?: boolean; children: Snippet };
  let { least = 0.75, fromEnd = false, children }: Props = $props();

  const STEP = 0.05;
  let frame: HTMLElement;
  let content: HTMLElement;

  function fit() {
    const heightAt = (scale: number) => {
      content.style.width = `${100 / scale}%`;
      return content.offsetHeight * scale;
    };
    let scale = 1;
    while (heightAt(scale) > frame.clientHeight && scale - STEP / 2 > least) scale -= STEP;
    content.style.scale = String(scale);
    content.style.top = `${Math.max(Math.floor((frame.clientHeight - heightAt(scale)) / 2), 0)}px`;
    frame.scrollTop = fromEnd ? frame.scrollHeight : 0;
  }

  $effect(() => {
    const [sizes, changes] = [new ResizeObserver(fit), new MutationObserver(fit)];
    sizes.observe(frame);
    changes.observe(content, { subtree: true, childList: true, characterData: true });
    return () => [sizes, changes].forEach((it) => it.disconnect());
  });
</script>

<div class="frame" bind:this={frame}>
  <div class="content" bind:this={content}>{@render children()}</div>
</div>

<style>
  .frame {
    position: relative;
    flex: 1;
    align-self: stretch;
    overflow: hidden auto;
    scrollbar-width: none;
    touch-action: inherit;
  }

  .content {
    position: absolute;
    width: 100%;
    transform-origin: 0 0;
  }
</style>
