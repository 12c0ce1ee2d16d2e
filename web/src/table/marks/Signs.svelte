<!-- @component A small icon just ahead of a man, or over a toy's head, which says how he would fare. -->
<script lang="ts">
  import type { Mark, Tone } from '../../api/types';
  import Icon from '../../widgets/Icon.svelte';
  import type { Camera, Pixel } from '../camera.svelte';
  import { distance, plus, turned } from '../geometry';
  import { type Man, shownRadius } from '../men';
  import { crownOf } from './lay';
  import { marksOf } from './marks';
  import Pin from './Pin.svelte';
  import { TONE_ICONS } from './tones';

  let { marks, men, camera }: { marks: Mark[]; men: Man[]; camera: Camera } = $props();

  const SIZE = 14;

  /** In a crowd one sign speaks for its neighbours of the same tone. */
  const signs = $derived.by(() => {
    const shown: { figure: number; tone: Tone; at: Pixel }[] = [];
    for (const { figure, tone } of marksOf(marks, 'sign')) {
      const man = men[figure];
      if (!man) continue;
      const clear = shownRadius(man, camera.scale) * camera.scale * 1.5 + SIZE / 2;
      const at = camera.slanted
        ? plus(crownOf(camera, man), [0, -SIZE])
        : plus(camera.toScreen(man.at), turned([0, -clear], man.facing + camera.turn));
      const isSaid = shown.some((it) => it.tone === tone && distance(it.at, at) < 3 * SIZE);
      if (!isSaid) shown.push({ figure, tone, at });
    }
    return shown;
  });
</script>

{#each signs as { figure, tone, at } (figure)}
  <Pin {at}>
    <span class={tone} data-sign={tone}><Icon path={TONE_ICONS[tone]} size={SIZE} /></span>
  </Pin>
{/each}

<style>
  span {
    display: flex;
    padding: 1px;
    border-radius: 50%;
    background: #fff;
    color: var(--ink);
    box-shadow: 0 1px 2px #0009;
  }

  .good {
    color: var(--go);
  }

  .warning {
    color: #b06a00;
  }

  .bad {
    color: var(--bad);
  }
</style>
