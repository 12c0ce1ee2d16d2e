import { untrack } from 'svelte';
import type { Battle } from '../../play/battle.svelte';
import { areasOf, menOf, reachOf, sceneOf } from '../../play/marks';
import type { Camera } from '../../table/camera.svelte';
import { pointsOf } from '../../table/marks/marks';
import { onTable } from '../../table/men';

/** Keeps the camera on whatever is happening or being decided. Call it from a component. */
export function followPlay(battle: Battle, camera: Camera) {
  const { event } = $derived(battle.playback);
  const { draft } = $derived(battle);
  const offer = $derived(draft?.offer);
  const preview = $derived(draft?.preview);
  const measured = $derived(camera.width > 0);

  $effect(() => {
    if (event) untrack(() => camera.show(sceneOf(event, battle.men)));
  });

  $effect(() => {
    if (!draft || !measured) return;
    const chosen = offer;
    untrack(() => {
      const [man] = menOf(chosen, battle.men);
      const detail = man && chosen?.gesture === 'move' ? 2 * man.radius : undefined;
      const everyone = battle.men.filter(onTable).map(({ at }) => at);
      const reach = chosen ? reachOf(chosen, battle.men) : [];
      const areas = draft.offers.flatMap(areasOf).flatMap((area) => pointsOf(area, battle.men));
      camera.show(man ? reach : [...everyone, ...reach, ...areas], detail);
    });
  });

  // A move's preview is left alone: its lines to far-off enemies would undo the close view.
  $effect(() => {
    if (!preview || offer?.gesture === 'move') return;
    untrack(() => camera.show(preview.marks.flatMap((mark) => pointsOf(mark, battle.men))));
  });
}
