import { untrack } from 'svelte';
import type { Battle } from '../../play/battle.svelte';
import { areasOf, menOf, reachOf, sceneOf } from '../../play/marks';
import type { Camera } from '../../table/camera.svelte';
import { marksOf, pointsOf } from '../../table/marks/marks';
import { onTable } from '../../table/men';

/** Pixels across a base, below which a man cannot be picked out. */
const SPECK = 6;
/** Toys are always worth a close look, so a base of this size is kept big enough to enjoy. */
const TOY = 25_000;

/** Keeps the camera on whatever is happening or being decided. Call it from a component. */
export function followPlay(battle: Battle, camera: Camera) {
  const { event } = $derived(battle.playback);
  const { draft } = $derived(battle);
  const offer = $derived(draft?.offer);
  const preview = $derived(draft?.preview);
  /** It is framed afresh when the map gives way to the toys, or they to it. */
  const measured = $derived(camera.width > 0 && (camera.slanted ? 'toys' : 'map'));
  const usual = () => (camera.slanted ? TOY : undefined);
  const opening = $derived(`${measured} ${battle.scene.clock.turn}`);
  let framed = '';

  $effect(() => {
    if (!event) return;
    untrack(() => {
      // Men who are ringed are worth a close look.
      const ringed = marksOf(event.marks, 'ring').flatMap(({ figure }) => battle.men[figure] ?? []);
      const [radius] = ringed.map(({ radius }) => radius).sort((a, b) => a - b);
      camera.show(sceneOf(event, battle.men), radius ? 1.5 * radius : usual());
    });
  });

  $effect(() => {
    if (!draft || !measured) return;
    const chosen = offer;
    untrack(() => {
      if (chosen?.among.length) return;
      const [man] = menOf(draft, battle.men);
      const detail = man && chosen?.gesture === 'move' ? 2 * man.radius : usual();
      const everyone = battle.men.filter(onTable).map(({ at }) => at);
      const reach = reachOf(draft, battle.men);
      const areas = draft.offers.flatMap(areasOf).flatMap((area) => pointsOf(area, battle.men));
      camera.show(man ? reach : [...everyone, ...reach, ...areas], detail);
    });
  });

  // Where men are picked, the preview has their reach. They must not slide from under a finger.
  $effect(() => {
    if (!preview || !measured || !offer?.among.length) return;
    untrack(() => {
      const men = menOf(draft, battle.men);
      const ghosts = marksOf(preview.marks, 'ghost').map(({ at }) => at);
      if (ghosts.length > 0 || draft?.picks.figures.length) return camera.show(ghosts);
      const areas = marksOf(preview.marks, 'area').flatMap((area) => pointsOf(area, men));
      const reach = [...men.map(({ at }) => at), ...areas.map((at) => camera.onTable(at))];
      const troops = battle.men.filter((man) => man.counts && onTable(man));
      const all = [...reach, ...troops.map(({ at }) => at)];
      const base = 2 * Math.min(...troops.map(({ radius }) => radius));
      // Far-off enemies are tapped too, so a turn opens on both armies unless they would be specks.
      if (framed !== opening && base * camera.scaleFor(all) >= SPECK) camera.show(all, base);
      else camera.show(reach, 1.5 * base);
      framed = opening;
    });
  });

  // Any other move's preview is left alone: its lines to far-off enemies would undo the close view.
  $effect(() => {
    if (!preview || !measured || offer?.gesture === 'move' || offer?.among.length) return;
    untrack(() => {
      const all = preview.marks.flatMap((mark) => pointsOf(mark, battle.men));
      const spread = marksOf(preview.marks, 'area').flatMap((area) => pointsOf(area, battle.men));
      const isAimed =
        draft?.picks.point && (preview.chances || spread.length > 0) && offer?.unit === null;
      if (!isAimed) return camera.show(all);
      // On a small screen, where a shot may fall matters more than who sends it.
      const base = 2 * Math.min(...battle.men.map(({ radius }) => radius));
      const isFar = spread.length > 0 && base * camera.scaleFor(all) < 2.5 * SPECK;
      camera.halt();
      camera.show(isFar ? spread : all, base);
    });
  });
}
