<!-- @component All the pieces of one kind. They are painted together, so that roads and rivers join. -->
<script lang="ts">
  import type { Length, Shape, TerrainKind } from '../../api/types';
  import { course, girth, grain, shrunk } from '../shapes';
  import { mm, through } from '../svg';
  import { masonry } from './castle';
  import { artOf, ruinOf } from './coats';
  import { roof, strew, studs } from './modelling';
  import Patch from './Patch.svelte';

  type Props = {
    kind: TerrainKind;
    shapes: Shape[];
    /** Given where it makes a difference. The shadow is then as long as the pieces are tall. */
    height?: Length;
    /** Nobody goes indoors. */
    roofed?: boolean;
    breached?: boolean;
    /** Trees and studs that would be closer together than this are thinned, or left out. */
    finest?: Length;
  };
  let { kind, shapes, height, roofed = false, breached = false, finest = 0 }: Props = $props();

  const id = $props.id();
  const art = $derived(breached ? ruinOf(kind) : artOf(kind, roofed, height));
  const { coats, raised, strewn, model } = $derived(art);
  /** A long shadow is the piece's shape, swept along in steps. */
  const SWEEP = [1, 2, 3, 4, 5, 6, 7, 8].map((step) => step / 8);
</script>

{#if height}
  {const length = $derived(Math.min(mm(height), 120) * 0.3)}
  <g opacity="0.42">
    {#each SWEEP as share (share)}
      <g transform="translate({0.75 * length * share} {length * share})">
        {#each shapes as shape (shape)}<Patch {shape} paint="#14240f" />{/each}
      </g>
    {/each}
  </g>
{:else if raised && height === undefined}
  <g transform="translate(3 4)">
    {#each shapes as shape (shape)}<Patch {shape} paint="#14240f55" />{/each}
  </g>
{/if}

{#each coats as coat, layer (coat)}
  {#each shapes as shape, piece (shape)}
    {const lean = $derived(-mm((coat.lean ?? 0) * girth(shape)))}
    {const texture = $derived(`${id}-${layer}-${piece}`)}
    {#if coat.texture}
      <pattern
        id={texture}
        href="#{coat.texture}"
        patternTransform="rotate({raised ? grain(shape) : 0})"
      />
    {/if}
    <g transform="translate({lean} {lean})">
      <Patch
        shape={shrunk(shape, (coat.mm ?? 0) * 1000 + (coat.share ?? 0) * girth(shape))}
        paint={coat.paint ?? `url(#${texture})`}
      />
    </g>
  {/each}
{/each}

{#each shapes as shape (shape)}
  {#if strewn}
    {#each strew(shape, strewn, finest) as thing (thing)}<use {...thing} />{/each}
  {:else if art.masonry}
    <g fill="none" stroke-linejoin="round">
      {#each masonry(shape, art.masonry) as course (course)}<path {...course} />{/each}
    </g>
  {:else if model === 'studs'}
    {#each studs(shape, finest) as stud (stud)}<use {...stud} />{/each}
  {:else if model === 'roof' || model === 'closed-roof'}
    {#each roof(shape, model === 'roof') as slope (slope)}<path {...slope} />{/each}
  {:else if model === 'rails'}
    {const d = $derived(through(course(shape)))}
    <g fill="none" stroke-linecap="square">
      <path {d} stroke="#14240f44" stroke-width="6" transform="translate(2 3)" />
      <path {d} stroke="#57391a" stroke-width="6" />
      <path {d} stroke="#e0b97c" stroke-width="3.4" />
      <path {d} stroke="#57391a" stroke-width="11" stroke-dasharray="0.01 27.4" />
      <path {d} stroke="#b98a4e" stroke-width="7.5" stroke-dasharray="0.01 27.4" />
    </g>
  {/if}
{/each}
