import { untrack } from 'svelte';
import type { Offer, Point, UnitId } from '../../api/types';
import type { Battle } from '../../play/battle.svelte';
import type { AnswerDraft } from '../../play/draft.svelte';
import { areasOf, menOf, nearestEnemies, reachOf, sceneOf } from '../../play/marks';
import { isHideout } from '../../play/secrets';
import type { Camera } from '../../table/camera.svelte';
import { cornersOf } from '../../table/geometry';
import { marksOf, pointsOf } from '../../table/marks/marks';
import { type Man, onTable, smallestBase } from '../../table/men';

/** Pixels across a base, below which a man cannot be picked out. */
const SPECK = 6;
/** And below which he is hard to tap, on the map and among the toys. */
const FIDDLY = { map: 9, toys: 14 };
/** Toys are always worth a close look, so a base of this size is kept big enough to enjoy. */
const TOY = 25_000;

const placesOf = (men: Man[]) => men.map(({ at }) => at);

/** Keeps the camera on whatever is happening or being decided. Call it from a component. */
export function followPlay(battle: Battle, camera: Camera) {
  const { event } = $derived(battle.playback);
  const { draft } = $derived(battle);
  const offer = $derived(draft?.offer);
  const preview = $derived(draft?.preview);
  /** The unit whose setting was changed last, such as its secret order. */
  const setUnit = $derived(draft?.settings.find(({ id }) => id === draft.lastSet)?.unit ?? null);
  const view = $derived(camera.slanted ? 'toys' : 'map');
  /** It is framed afresh when the map gives way to the toys, or a phone is turned. */
  const measured = $derived(camera.width > 0 && `${view} ${camera.width} ${camera.height}`);
  const isSettingUp = () => battle.scene.clock.turn === 0;
  const usual = () => (camera.slanted ? TOY : undefined);
  const base = smallestBase(battle.field);
  const across = (points: Point[]) => base * camera.scaleFor(points);
  const isRoomy = (points: Point[]) => across(points) >= 1.5 * FIDDLY[view];
  /** For each side, the first offer that it was shown while setting up, and then in the battle. */
  const openings: Record<string, Offer | null> = {};

  /** Every man in view, and the player's hidden ones, unless the camera would give them away. */
  function everyonesPlaces(): Point[] {
    const hideouts = battle.shared ? [] : battle.scene.tokens.filter(isHideout);
    const hiding = hideouts.flatMap(({ mark }) => pointsOf(mark, battle.men));
    return [...placesOf(battle.men.filter(onTable)), ...hiding];
  }

  /** Shows what is being decided, and with it the enemy, unless the men would then be too small. */
  function frame({ asked, offer }: AnswerDraft, men: Man[], subject: Point[], detail: number) {
    const stage = `${asked.side} ${isSettingUp()}`;
    if (!(stage in openings)) openings[stage] = offer;
    if (camera.isZoomed) return camera.show(subject, detail);
    const enemies = placesOf(nearestEnemies(battle, asked.side, men));
    // A long line of enemies would hold the camera far off, and its nearest man will do.
    const near = [
      ...subject,
      ...(isRoomy([...subject, ...enemies]) ? enemies : enemies.slice(0, 1)),
    ];
    if (openings[stage] !== offer)
      return camera.show(across(near) >= FIDDLY[view] ? near : subject, detail);
    // A battle opens on the enemy however far off he is, and on both armies if that costs little.
    const all = [...subject, ...everyonesPlaces()];
    const isCheap = across(all) >= Math.min(1.5 * FIDDLY[view], 0.75 * across(near));
    camera.show(isCheap ? all : near, detail);
  }

  /** Shows a side's men, or if they are too spread out for that, one unit of them. */
  function frameArmy(draft: AnswerDraft, unit: UnitId | undefined) {
    const own = battle.men.filter((man) => onTable(man) && man.side === draft.asked.side);
    const first = own.find((man) => man.unit === unit) ?? own[0];
    const men = isRoomy(placesOf(own)) ? own : own.filter((man) => man.unit === first?.unit);
    if (first) frame(draft, men, placesOf(men), base);
  }

  // Where the last player left the camera could show the next one where he has hidden something.
  $effect(() => {
    void battle.seat;
    untrack(() => battle.shared && battle.field.hidden.length > 0 && camera.fit());
  });

  $effect(() => {
    if (!event) return;
    untrack(() => {
      // Men who are ringed, or who walk, are worth a close look.
      const ringed = marksOf(event.marks, 'ring').flatMap(({ figure }) => battle.men[figure] ?? []);
      const [radius] = ringed.map(({ radius }) => radius).sort((a, b) => a - b);
      const walks = event.changes.some(({ type }) => type === 'walk');
      camera.show(sceneOf(event, battle.men), radius ? 1.5 * radius : walks ? base : usual());
    });
  });

  $effect(() => {
    if (!draft || !measured) return;
    const [chosen, attended] = [offer, setUnit];
    untrack(() => {
      if (chosen?.among.length) return;
      const men = menOf(draft, battle.men);
      const reach = reachOf(draft, battle.men);
      if (men[0]) return frame(draft, men, reach, 2 * men[0].radius);
      const everyone = everyonesPlaces();
      const isForArmy = !isSettingUp() && reach.length === 0 && !draft.asked.prompt.query;
      if (isForArmy && !isRoomy(everyone)) return frameArmy(draft, attended ?? draft.units[0]);
      const areas = draft.offers.flatMap(areasOf).flatMap((area) => pointsOf(area, battle.men));
      // Terrain and zones are chosen with the whole table in mind.
      const table = isSettingUp() && !camera.isZoomed ? cornersOf(battle.field.size) : [];
      camera.show([...everyone, ...reach, ...areas, ...table], isSettingUp() ? undefined : base);
    });
  });

  // Where men are picked, the preview has their reach. They must not slide from under a finger.
  $effect(() => {
    if (!draft || !preview || !measured || !offer?.among.length) return;
    untrack(() => {
      const men = menOf(draft, battle.men);
      const ghosts = marksOf(preview.marks, 'ghost').map(({ at }) => at);
      if (ghosts.length > 0 || draft.picks.figures.length > 0) return camera.show(ghosts);
      const areas = marksOf(preview.marks, 'area').flatMap((area) => pointsOf(area, men));
      frame(draft, men, [...placesOf(men), ...areas.map((at) => camera.onTable(at))], base);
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
      if (!isAimed || isSettingUp()) return camera.show(all);
      // On a small screen, where a shot may fall matters more than who sends it.
      const isFar = spread.length > 0 && base * camera.scaleFor(all) < 2.5 * SPECK;
      camera.halt();
      camera.show(isFar ? spread : all, base);
    });
  });
}
