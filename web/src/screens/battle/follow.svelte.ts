import { untrack } from 'svelte';
import type { Battle } from '../../play/battle.svelte';
import { menOf, reachOf, sceneOf } from '../../play/marks';
import type { Camera } from '../../table/camera.svelte';
import { onTable } from '../../table/men';

/** Keeps the camera on whatever is happening or being decided. Call it from a component. */
export function followPlay(battle: Battle, camera: Camera) {
  const { event } = $derived(battle.playback);
  const { draft } = $derived(battle);
  const offer = $derived(draft?.offer);
  const measured = $derived(camera.width > 0);

  $effect(() => {
    if (event) untrack(() => camera.show(sceneOf(event, battle.men)));
  });

  $effect(() => {
    if (!draft || !measured) return;
    const chosen = offer;
    untrack(() => {
      const [man] = menOf(chosen, battle.men);
      if (chosen && man) camera.show(reachOf(chosen, battle.men), 2 * man.radius);
      else camera.show(battle.men.filter(onTable).map(({ at }) => at));
    });
  });
}
