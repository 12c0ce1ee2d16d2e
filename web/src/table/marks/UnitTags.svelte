<!-- @component The tag that follows a unit: its badges and name, as a button while it can be chosen. -->
<script lang="ts">
  import { mdiHelp, mdiRunFast, mdiTarget } from '@mdi/js';
  import type { Field, Mark, Prop, UnitId } from '../../api/types';
  import Badge from '../../widgets/Badge.svelte';
  import Icon from '../../widgets/Icon.svelte';
  import type { Looks } from '../art/sides';
  import type { Camera } from '../camera.svelte';
  import { type Man, onTable } from '../men';
  import { marksOf } from './marks';
  import Pin from './Pin.svelte';
  import { arrange, shortName, tagWidth } from './tags';

  type Props = {
    field: Field;
    men: Man[];
    props: Prop[];
    marks: Mark[];
    named: UnitId[];
    chosen: UnitId | null;
    looks: Looks;
    camera: Camera;
  };
  let { field, men, props, marks, named, chosen, looks, camera }: Props = $props();

  const ICONS: Record<string, string> = {
    'order-hidden': mdiHelp,
    'order-move': mdiRunFast,
    'order-shoot': mdiTarget,
  };

  const tags = $derived(
    field.units.map((unit, id) => {
      const badges = marksOf(marks, 'badge').filter((badge) => badge.unit === id);
      // A side's only unit goes by the side's name, if another's is called the same.
      const alone = field.units.filter(({ side }) => side === unit.side).length === 1;
      const common = field.units.some((other) => other !== unit && other.name === unit.name);
      const side = alone && common && !named.includes(id) ? field.sides[unit.side] : undefined;
      const shown = side?.name ?? shortName(unit, field.units);
      const width = tagWidth(badges.length, shown, named.includes(id));
      return {
        ...unit,
        id,
        badges,
        shown,
        width,
        men: men.filter((man) => man.unit === id && onTable(man)),
      };
    }),
  );
  const lying = $derived(props.filter(({ carrier }) => carrier === null).map(({ at }) => at));
</script>

{#each arrange(tags, lying, camera) as { id, name, side, badges, shown, at } (id)}
  <Pin {at}>
    <span
      class={['tag', { named: named.includes(id), chosen: id === chosen }]}
      style={looks(side).style}
      data-unit={id}
    >
      {#each badges as { kind, text }, index (index)}
        <span class="badge" data-kind={kind} role="img" aria-label="{name}: {text}">
          {#if ICONS[kind]}<Icon path={ICONS[kind]} size={16} />{:else}{text}{/if}
        </span>
      {/each}
      <Badge look={looks(side)} size={15} />
      <span class="name">{shown}</span>
    </span>
  </Pin>
{/each}

<style>
  .tag {
    display: flex;
    align-items: center;
    gap: 1px;
    border-radius: 12px;
    color: var(--ink);
    font-size: 0.75rem;
    font-weight: 700;
  }

  .named {
    background: var(--paper);
    box-shadow: 0 1px 3px #0008;
  }

  .named:not(:has(.badge)) {
    padding-left: 5px;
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
    padding: 2px 8px 2px 2px;
    overflow: hidden;
    text-overflow: ellipsis;
  }

  .tag:not(.named) .name {
    padding: 2px 3px;
    color: #fff;
    font-size: 0.7rem;
    -webkit-text-stroke: 3px #1a110acc;
    paint-order: stroke;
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
