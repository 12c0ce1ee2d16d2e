<!-- @component A small still picture of a scenario's table. -->
<script lang="ts">
  import type { ScenarioCard, SideId } from '../api/types';
  import { type Looks, looksOf } from './art/sides';
  import Ground from './Ground.svelte';
  import { muster } from './men';
  import Pieces from './Pieces.svelte';
  import { mm } from './svg';

  type Props = { card: ScenarioCard; looks?: Looks; leftOut?: SideId[] };
  let { card, looks, leftOut = [] }: Props = $props();

  const { field, opening } = $derived(card);
  const [width, depth] = $derived([mm(field.size.width), mm(field.size.depth)]);
  const rim = $derived(Math.max(width, depth) / 40);

  /** Pixels across. A page may have twenty of these, so it is 0, and nothing is drawn, until it nears the view. */
  let wide = $state(0);
  function watched(picture: Element) {
    const measure = (seen: IntersectionObserverEntry[]) =>
      (wide ||= seen.find((it) => it.isIntersecting)?.boundingClientRect.width ?? 0);
    const watcher = new IntersectionObserver(measure, { rootMargin: '100px' });
    watcher.observe(picture);
    return () => watcher.disconnect();
  }
</script>

<svg
  viewBox="{-rim} {-depth - rim} {width + 2 * rim} {depth + 2 * rim}"
  aria-hidden="true"
  {@attach watched}
>
  {#if wide}
    <Ground
      {field}
      terrain={[...field.terrain, ...opening.placement.terrain]}
      finest={(8 * field.size.width) / wide}
    />
    <Pieces
      men={muster(field, opening).filter(({ side }) => !leftOut.includes(side))}
      props={opening.placement.props.filter(({ side }) => side === null || !leftOut.includes(side))}
      looks={looks ?? looksOf(field.sides)}
      scale={480 / field.size.width}
    />
  {/if}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    aspect-ratio: 4 / 3;
    max-height: 42vh;
    background: var(--walnut);
  }
</style>
