<!-- @component One picture, for a card or a picker: a photograph of the toy, or else its map symbol. -->
<script lang="ts">
  import Emblem from './art/Emblem.svelte';
  import type { Look } from './art/sides';
  import { askForPortrait } from './portraitQueue';

  /** `size` is in pixels. */
  type Props = { kind: string; look: Look; traits?: string[]; size?: number };
  let { kind, look, traits = [], size = 72 }: Props = $props();

  let near = $state(false);
  let shown = $state(false);

  function watched(portrait: Element) {
    const see = (seen: IntersectionObserverEntry[]) =>
      (near ||= seen.some((it) => it.isIntersecting));
    const watcher = new IntersectionObserver(see, { rootMargin: '150px' });
    watcher.observe(portrait);
    return () => watcher.disconnect();
  }

  function developed(canvas: HTMLCanvasElement) {
    shown = false;
    if (!near) return;
    return askForPortrait({ kind, look, traits: [...traits] }, (photograph) => {
      [canvas.width, canvas.height] = [photograph.width, photograph.height];
      canvas.getContext('2d')?.drawImage(photograph, 0, 0);
      shown = true;
    });
  }
</script>

<span style:width="{size}px" style:height="{size}px" aria-hidden="true" {@attach watched}>
  <canvas width="0" height="0" hidden={!shown} {@attach developed}></canvas>
  {#if !shown}<Emblem {kind} {look} {traits} size={0.52 * size} />{/if}
</span>

<style>
  span {
    display: inline-grid;
    flex: none;
    place-items: center;
  }

  canvas {
    width: inherit;
    height: inherit;
  }
</style>
