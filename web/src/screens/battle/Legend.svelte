<!-- @component Each kind of figure and terrain on the table, and what the toys and the terrain do. -->
<script lang="ts">
  import type { Battlefield, Shape, Terrain as Piece } from '../../api/types';
  import Emblem from '../../table/art/Emblem.svelte';
  import type { Look } from '../../table/art/sides';
  import Terrain from '../../table/art/Terrain.svelte';
  import { along, boxAround } from '../../table/geometry';
  import { isUnknown } from '../../table/men';
  import { extremes } from '../../table/shapes';
  import { mm } from '../../table/svg';
  import ToyNotes from '../../table/ToyNotes.svelte';
  import RuleLink from '../../widgets/RuleLink.svelte';

  let { field, terrain, look }: { field: Battlefield; terrain: Piece[]; look: Look } = $props();

  const known = $derived(field.figures.filter((it) => !isUnknown(it)));
  const kinds = $derived(new Map(known.map(({ kind, label }) => [label, kind])));
  const isNoted = (label: string) => field.toys.some((it) => it.label === label && !it.whose);

  /** The whole of a piece, or a short stretch of a long thin one. */
  function sample(shape: Shape): string {
    const { middle, span } = boxAround(extremes(shape));
    const [x, y] = shape.type === 'strip' ? (along(shape.line, 0.5)?.at ?? middle) : middle;
    const half = shape.type === 'strip' ? shape.width + 25_000 : 0.55 * Math.max(...span);
    return [x - half, -y - half, 2 * half, 2 * half].map(mm).join(' ');
  }
</script>

<ul class="figures">
  {#each kinds as [label, kind] (label)}
    {#if !isNoted(label)}<li><Emblem {look} {kind} size={30} />{label}</li>{/if}
  {/each}
</ul>
<ToyNotes notes={field.toys} {look} />
<ul>
  {#each field.legend as { kind, text, rule } (kind)}
    {const piece = $derived(terrain.find((piece) => piece.kind === kind))}
    <li>
      {#if piece}
        <svg viewBox={sample(piece.shape)} aria-hidden="true">
          <Terrain
            {kind}
            shapes={[piece.shape]}
            height={field.has_heights ? piece.height : undefined}
            roofed={field.roofed}
          />
        </svg>
      {/if}
      <span><strong>{kind.replace('-', ' ')}:</strong> {text}</span>
      <RuleLink {rule} />
    </li>
  {/each}
</ul>

<style>
  .figures {
    display: flex;
    flex-wrap: wrap;
    gap: 6px 18px;
  }

  li {
    display: flex;
    gap: 10px;
    align-items: center;
    padding: 3px 0;
    font-size: 0.9rem;
  }

  strong {
    text-transform: capitalize;
  }

  svg {
    flex: none;
    width: 48px;
    border-radius: 8px;
    background: #86a85f;
  }
</style>
