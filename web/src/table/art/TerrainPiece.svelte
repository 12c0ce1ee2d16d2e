<script lang="ts">
  import type { Terrain } from '../../api/types';
  import { course, girth, grain, shrunk } from '../shapes';
  import { mm, through } from '../svg';
  import { roof, strew } from './modelling';
  import Patch from './Patch.svelte';
  import { TERRAIN } from './terrain';

  let { piece }: { piece: Terrain } = $props();

  const id = $props.id();
  const { shape } = $derived(piece);
  const { coats, raised, strewn, model } = $derived(TERRAIN[piece.kind]);
</script>

{#if raised}
  <g transform="translate(3 4)"><Patch {shape} paint="#14240f55" /></g>
{/if}

{#each coats as coat, index (coat)}
  {const lean = $derived(-mm((coat.lean ?? 0) * girth(shape)))}
  {#if coat.texture}
    <pattern
      id="{id}-{index}"
      href="#{coat.texture}"
      patternTransform="rotate({raised ? grain(shape) : 0})"
    />
  {/if}
  <g transform="translate({lean} {lean})">
    <Patch
      shape={shrunk(shape, (coat.mm ?? 0) * 1000 + (coat.share ?? 0) * girth(shape))}
      paint={coat.paint ?? `url(#${id}-${index})`}
    />
  </g>
{/each}

{#each strewn ? strew(shape, strewn) : [] as thing (thing)}<use {...thing} />{/each}

{#if model === 'roof'}
  {#each roof(shape) as slope (slope)}<path {...slope} />{/each}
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
