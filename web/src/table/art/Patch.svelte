<!-- @component A shape of the table, filled with one paint. -->
<script lang="ts">
  import type { Shape } from '../../api/types';
  import { mm, placed, through } from '../svg';

  let { shape, paint }: { shape: Shape; paint: string } = $props();
</script>

{#if shape.type === 'disc'}
  <circle transform={placed(shape.at)} r={mm(shape.radius)} fill={paint} />
{:else if shape.type === 'polygon'}
  <path d="{through(shape.corners)}Z" fill={paint} />
{:else}
  <path
    d={through(shape.line)}
    fill="none"
    stroke={paint}
    stroke-width={mm(shape.width)}
    stroke-linecap="round"
    stroke-linejoin="round"
  />
{/if}
