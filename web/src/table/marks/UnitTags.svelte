<!-- @component The tag that follows a unit: its badges, and its name while it can be chosen. -->
<script lang="ts">
  import { mdiHelp, mdiRunFast, mdiTarget } from '@mdi/js';
  import type { Field, Mark, UnitId } from '../../api/types';
  import Icon from '../../widgets/Icon.svelte';
  import type { Looks } from '../art/sides';
  import type { Camera, Pixel } from '../camera.svelte';
  import { boxAround } from '../geometry';
  import { type Man, onTable, shownRadius } from '../men';
  import { marksOf } from './marks';
  import Pin from './Pin.svelte';

  type Props = {
    field: Field;
    men: Man[];
    marks: Mark[];
    named: UnitId[];
    chosen: UnitId | null;
    looks: Looks;
    camera: Camera;
  };
  let { field, men, marks, named, chosen, looks, camera }: Props = $props();

  const ICONS: Record<string, string> = {
    'order-hidden': mdiHelp,
    'order-move': mdiRunFast,
    'order-shoot': mdiTarget,
  };

  /** Behind the unit, where it is least in the way, unless that is out of view. */
  function place(unit: UnitId): Pixel | null {
    const own = men.filter((man) => man.unit === unit && onTable(man));
    if (!own[0]) return null;
    const { least, most, middle } = boxAround(own.map(({ at }) => camera.toScreen(at)));
    const clear = shownRadius(own[0], camera.scale) * camera.scale + 17;
    const [above, below] = [least[1] - clear, most[1] + clear];
    const facesUp = Math.cos(((own[0].facing + camera.turn) * Math.PI) / 180) > 0.1;
    const goesBelow = facesUp ? below < camera.height - 12 : above < 12;
    return [middle[0], goesBelow ? below : above];
  }
</script>

{#each field.units as { name, side }, unit (unit)}
  {const badges = $derived(marksOf(marks, 'badge').filter((badge) => badge.unit === unit))}
  {const at = $derived(badges.length > 0 || named.includes(unit) ? place(unit) : null)}
  {#if at}
    <Pin {at}>
      <span
        class={['tag', { named: named.includes(unit), chosen: unit === chosen }]}
        style={looks(side).style}
        data-unit={unit}
      >
        {#each badges as { kind, text }, index (index)}
          <span class="badge" data-kind={kind} role="img" aria-label="{name}: {text}">
            {#if ICONS[kind]}<Icon path={ICONS[kind]} size={16} />{:else}{text}{/if}
          </span>
        {/each}
        {#if named.includes(unit)}<span class="name">{name}</span>{/if}
      </span>
    </Pin>
  {/if}
{/each}

<style>
  .tag {
    display: flex;
    align-items: center;
    border-radius: 12px;
    background: var(--paper);
    color: var(--ink);
    box-shadow: 0 1px 3px #0008;
    font-size: 0.75rem;
    font-weight: 700;
  }

  .named:not(.chosen) {
    pointer-events: auto;
    cursor: pointer;
  }

  .chosen {
    background: var(--brass);
  }

  .name {
    max-width: 9rem;
    padding: 2px 8px 2px 6px;
    overflow: hidden;
    text-overflow: ellipsis;
  }

  .badge {
    display: grid;
    place-items: center;
    min-width: 24px;
    height: 24px;
    padding: 0 2px;
    border: 2px solid var(--deep);
    border-radius: 12px;
    background: var(--shine);
  }

  .badge[data-kind='order-hidden'] {
    border-color: var(--plastic);
    background: var(--deep);
    color: var(--shine);
  }
</style>
