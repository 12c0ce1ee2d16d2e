<!-- @component A small still picture of a scenario's table. -->
<script lang="ts">
  import type { ScenarioCard, SideId } from '../api/types';
  import { type Looks, looksOf } from './art/sides';
  import Tabletop from './Tabletop.svelte';
  import { muster, onTable } from './men';
  import Pieces from './Pieces.svelte';
  import { circle, mm } from './svg';

  type Props = { card: Pick<ScenarioCard, 'field' | 'opening'>; looks?: Looks; leftOut?: SideId[] };
  let { card, looks, leftOut = [] }: Props = $props();

  const { field, opening } = $derived(card);
  const [width, depth] = $derived([mm(field.size.width), mm(field.size.depth)]);
  const rim = $derived(Math.max(width, depth) / 40);
  const lookOf = $derived(looks ?? looksOf(field.sides));
  const men = $derived(muster(field, opening).filter(({ side }) => !leftOut.includes(side)));

  /** Pixels across, below which the men are only dots. Drawing them in full would slow the home page. */
  const THUMBNAIL = 200;
  const dots = (side: SideId) =>
    men
      .filter((man) => man.side === side && onTable(man))
      .map(({ at: [x, y], radius }) =>
        circle(mm(x), -mm(y), Math.max(mm(radius), (2 * width) / wide)),
      )
      .join('');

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
    <Tabletop
      {field}
      terrain={[...field.terrain, ...opening.placement.terrain]}
      places={wide < THUMBNAIL ? 'outlined' : 'named'}
      props={opening.placement.props}
      finest={(8 * field.size.width) / wide}
    />
    {#if wide < THUMBNAIL}
      {#each field.sides, side}
        {const { plastic, deep } = $derived(lookOf(side).colours)}
        <path d={dots(side)} fill={plastic} stroke={deep} stroke-width={width / wide / 2} />
      {/each}
    {/if}
    <Pieces
      men={wide < THUMBNAIL ? [] : men}
      props={opening.placement.props.filter(({ side }) => side === null || !leftOut.includes(side))}
      looks={lookOf}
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
