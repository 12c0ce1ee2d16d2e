<!-- @component When the camera is too close to show any enemy, an arrow at its edge points to the nearest. -->
<script lang="ts">
  import { mdiArrowUpBold } from '@mdi/js';
  import type { SideId } from '../../api/types';
  import type { Battle } from '../../play/battle.svelte';
  import { enemiesOf } from '../../play/marks';
  import Emblem from '../../table/art/Emblem.svelte';
  import type { Camera, Pixel } from '../../table/camera.svelte';
  import { distance, heading, minus, nearest, plus, times } from '../../table/geometry';
  import Pin from '../../table/marks/Pin.svelte';
  import Icon from '../../widgets/Icon.svelte';

  let { battle, side, camera }: { battle: Battle; side: SideId; camera: Camera } = $props();

  /** Pixels from the edge of the view to the middle of the pointer. */
  const INSET: Pixel = [28, 16];

  const pointer = $derived.by(() => {
    const middle: Pixel = [camera.width / 2, camera.height / 2];
    const enemies = enemiesOf(battle, side).map((man) => ({
      side: man.side,
      way: minus(camera.toScreen(man.at), middle),
    }));
    /** It is over 1 for a way that leads out of a box of twice this size. */
    const beyond = ([x, y]: Pixel, [wide, high]: Pixel) =>
      Math.max(Math.abs(x) / wide, Math.abs(y) / high);
    const enemy = nearest(enemies, ({ way }) => distance(way, [0, 0]), Infinity);
    if (!enemy || enemies.some(({ way }) => beyond(way, middle) <= 1)) return undefined;
    const { way } = enemy;
    const at = plus(middle, times(way, 1 / beyond(way, minus(middle, INSET))));
    return { side: enemy.side, at, turn: 180 - heading([0, 0], way) };
  });
</script>

{#if pointer}
  <Pin at={pointer.at}>
    <span class="pointer" role="img" aria-label="The way to {battle.nameOf(pointer.side)}">
      <Emblem look={battle.looks(pointer.side)} size={20} />
      <span style:rotate="{pointer.turn}deg"><Icon path={mdiArrowUpBold} size={20} /></span>
    </span>
  </Pin>
{/if}

<style>
  span {
    display: flex;
  }

  .pointer {
    padding: 2px 4px;
    border-radius: 12px;
    background: #1a110aa0;
    color: #fff;
  }
</style>
