// Where units' tags go, and what they are called on them.

import { mdiCheckBold, mdiHelp, mdiRunFast, mdiTarget } from '@mdi/js';
import type { Battlefield, UnitInfo, Mark, UnitId } from '../../api/types';
import type { Camera, Pixel } from '../camera.svelte';
import { boxAround, clamp, distance, minus, nearest } from '../geometry';
import { type Man, onTable, shownRadius } from '../men';
import { shorten } from '../shorten';
import { crownOf } from './lay';
import { marksOf } from './marks';
import { gapTo, hiddenBy, type Obstacle, overlap, type PixelBox, worth } from './room';

export const ICONS: Record<string, string> = {
  'order-given': mdiCheckBold,
  'order-hidden': mdiHelp,
  'order-move': mdiRunFast,
  'order-shoot': mdiTarget,
};

/** In pixels. Widths are guessed, because measuring them would lay the page out at every frame. */
const HEIGHT = 26;
/** A tag is plainly its unit's when it is this many pixels nearer to it than to any other. */
const CLEARLY = 12;
/** What it counts against a place that the tag would be taken there for another unit's. */
const MISLEADING = 3;
/** What it counts against a place to lie on another tag, which then cannot be read. A man is 8. */
const TAG = 40;
/** In letters. */
const LONGEST_NAME = 18;
const tagWidth = (badges: string[], name: string, bold: boolean) =>
  badges.reduce((sum, words) => sum + Math.max(24, 16 + 7 * words.length), 0) +
  (bold ? 32 + 8.5 * name.length : 29 + 6.5 * name.length);

/** "Able" for "Able squad", when all of the side's units end in that same word. */
export function shortName({ name, side }: UnitInfo, units: UnitInfo[]): string {
  const ending = /\s\S+$/.exec(name)?.[0];
  const comrades = units.filter((unit) => unit.side === side && unit.name !== '');
  const shared = ending && comrades.length > 1 && comrades.every((it) => it.name.endsWith(ending));
  return shared ? name.slice(0, -ending.length) : name;
}

/** Men who act singly scatter, so their unit's tag keeps to the biggest knot of them. */
function knotOf(men: Man[]): Man[] {
  const loose = new Set(men);
  let biggest: Man[] = [];
  for (const first of loose) {
    const knot = [first];
    loose.delete(first);
    for (const man of knot) {
      for (const other of loose) {
        if (distance(man.at, other.at) < 8 * man.radius && loose.delete(other)) knot.push(other);
      }
    }
    if (knot.length > biggest.length) biggest = knot;
  }
  return biggest;
}

export type Tag = ReturnType<typeof tagsOf>[number];

export function tagsOf(
  field: Battlefield,
  men: Man[],
  marks: Mark[],
  named: UnitId[],
  chosen: UnitId | null,
) {
  return field.units.flatMap((unit, id) => {
    const badges = marksOf(marks, 'badge').filter((badge) => badge.unit === id);
    const tag = (name: string, men: Man[]) => {
      const shown = shorten(name, LONGEST_NAME);
      const words = badges.map(({ kind, text }) => (ICONS[kind] ? '' : text));
      const width = tagWidth(words, shown, named.includes(id));
      const matters = id === chosen || badges.length > 0 ? Infinity : named.includes(id) ? 3 : 1;
      // A captured unit's tag is in its captor's colours.
      const side = men[0]?.side ?? unit.side;
      return { ...unit, side, id, badges, shown, width, men, worth: matters };
    };
    const army = men.filter((man) => man.side === unit.side && onTable(man));
    const own = men.filter((man) => man.unit === id && onTable(man));
    if (named.includes(id) || badges.length > 0 || own.some(({ tag }) => tag === null)) {
      return tag(shortName(unit, field.units), own);
    }
    // Men with letters are spoken of by side and letter, so one tag with the side's name will do.
    const speaks = army[0]?.unit === id && !army.some((man) => named.includes(man.unit));
    return speaks ? tag(field.sides[unit.side]?.name ?? '', army) : [];
  });
}

/** Each tag goes behind its unit, unless it would hide less elsewhere.
 * One that would hide more than its own `worth` is left out, and only a vital one may lie on a man.
 * One that is not plainly its unit's has a `tether`, which is the way from the tag to its nearest man. */
export function arrange(tags: Tag[], bodies: PixelBox[], obstacles: Obstacle[], camera: Camera) {
  const taken = [...obstacles, ...worth(8, bodies)];
  const feet = tags.flatMap(({ id, men }) =>
    men.map(({ at }) => ({ id, at: camera.toScreen(at) })),
  );
  const inView = ({ at: [, y] }: { at: Pixel }) => y > HEIGHT / 2 && y < camera.height - HEIGHT / 2;

  return tags
    .toSorted((a, b) => Math.sign(b.worth - a.worth) || 0)
    .flatMap((tag) => {
      const { width } = tag;
      const places = placesFor(knotOf(tag.men), width, camera).map((at) => ({
        at,
        width,
        height: HEIGHT - 2,
      }));
      const nearestTo = (place: PixelBox, men: typeof feet) =>
        nearest(men, ({ at }) => gapTo(place, at), Infinity);
      const seen = places.some(inView) ? places.filter(inView) : places.slice(0, 1);
      const [best] = seen
        .map((place) => ({ place, hidden: hiddenBy(place, taken) }))
        .filter(({ hidden }) => hidden <= tag.worth)
        .map(({ place, hidden }) => ({
          place,
          cost: hidden + (nearestTo(place, feet)?.id === tag.id ? 0 : MISLEADING),
        }))
        .sort((a, b) => a.cost - b.cost);
      if (!best) return [];
      const { place } = best;
      taken.push(...worth(TAG, [place]));
      const own = nearestTo(
        place,
        feet.filter(({ id }) => id === tag.id),
      );
      const rival = nearestTo(
        place,
        feet.filter(({ id }) => id !== tag.id),
      );
      const isPlain = !own || !rival || gapTo(place, rival.at) > gapTo(place, own.at) + CLEARLY;
      const tether = isPlain ? null : minus(own.at, place.at);
      return { ...tag, ...place, tether, liesOnMan: bodies.some((body) => overlap(place, body)) };
    });
}

/** The places round a unit where its tag could go, best first. */
function placesFor(men: Man[], width: number, camera: Camera): Pixel[] {
  const [leader] = men;
  if (!leader) return [];
  const { least, most, middle } = boxAround(
    men.flatMap((man) => [camera.toScreen(man.at), crownOf(camera, man)]),
  );
  const clear = shownRadius(leader, camera.scale) * camera.scale + (leader.tag === null ? 17 : 29);
  const [above, below] = [least[1] - clear, most[1] + clear];
  // A tag slides to stay whole at the side of the view, but never leaves its unit behind.
  const whole = clamp(middle[0], width / 2, camera.width - width / 2);
  const x = clamp(whole, least[0] - width / 2, most[0] + width / 2);
  const facesUp = Math.cos(((leader.facing + camera.turn) * Math.PI) / 180) > 0.1;
  const [behind, ahead] = facesUp ? [below, above] : [above, below];
  const further = behind + (facesUp ? HEIGHT : -HEIGHT);
  const aside = width / 2 + clear - HEIGHT / 2;
  const isWhole = (x: number) => x > width / 2 && x < camera.width - width / 2;
  const flanks = [least[0] - aside, most[0] + aside].filter(isWhole);
  const nudged = [x - width / 3, x + width / 3].filter(isWhole);
  return [
    ...[behind, ahead].map((y): Pixel => [x, y]),
    ...flanks.map((x): Pixel => [x, middle[1]]),
    [x, further],
    ...[behind, ahead].flatMap((y) => flanks.map((x): Pixel => [x, y])),
    ...[behind, ahead].flatMap((y) => nudged.map((x): Pixel => [x, y])),
    ...[ahead - (further - behind), 2 * further - behind].map((y): Pixel => [x, y]),
  ];
}
