// Where units' tags go, and what they are called on them.

import type { FieldUnit, Point } from '../../api/types';
import { type Camera, GUTTER, HEADROOM, type Pixel } from '../camera.svelte';
import { boxAround, clamp, distance, plus } from '../geometry';
import { type Man, shownRadius } from '../men';
import { crownOf } from './lay';
import { SIGN, type Sign } from './signposts';

/** In pixels. Widths are guessed, because measuring them would lay the page out at every frame. */
const HEIGHT = 26;
const TOY_TOOLS = 250;
export const tagWidth = (badges: string[], name: string, bold: boolean) =>
  badges.reduce((sum, words) => sum + Math.max(24, 16 + 7 * words.length), 0) +
  (bold ? 32 + 7.5 * name.length : 29 + 6.5 * name.length);

/** "Able" for "Able squad", when all of the side's units end in that same word. */
export function shortName({ name, side }: FieldUnit, units: FieldUnit[]): string {
  const ending = /\s\S+$/.exec(name)?.[0];
  const comrades = units.filter((unit) => unit.side === side);
  const shared = ending && comrades.length > 1 && comrades.every((it) => it.name.endsWith(ending));
  return shared ? name.slice(0, -ending.length) : name;
}

/** Men who act singly scatter, so their unit's tag keeps to the biggest knot of them. */
export function knotOf(men: Man[]): Man[] {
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

export type Box = { at: Pixel; width: number; height: number };

/** Something in the view that a tag should not cover, and how much that would matter. */
type Obstacle = Box & { worth: number };

export const overlap = (a: Box, b: Box) =>
  Math.abs(a.at[0] - b.at[0]) < (a.width + b.width) / 2 &&
  Math.abs(a.at[1] - b.at[1]) < (a.height + b.height) / 2;

/** Each tag goes behind its unit, unless it would hide less of the men, spots and tags elsewhere.
 * One that would hide more than its own `worth` is left out. */
export function arrange<T extends { men: Man[]; width: number; worth: number }>(
  tags: T[],
  spots: Point[],
  signs: Sign[],
  camera: Camera,
) {
  const taken = [
    ...tags.flatMap(({ men }) =>
      men.map((man): Obstacle => {
        const { middle, span } = boxAround([camera.toScreen(man.at), crownOf(camera, man)]);
        return { at: middle, width: 8, height: 8 + span[1], worth: 1 };
      }),
    ),
    // A prop or a ghost stands up from its place.
    ...spots.map((at): Obstacle => ({
      at: plus(camera.toScreen(at), [0, -10]),
      width: 28,
      height: 28,
      worth: 4,
    })),
    ...signs.map(({ at }): Obstacle => ({ at, width: SIGN, height: SIGN, worth: 2 })),
    ...bordersOf(camera).map((box) => ({ ...box, worth: 8 })),
  ];
  const inView = ([, y]: Pixel) => y > HEIGHT / 2 && y < camera.height - HEIGHT / 2;

  return tags
    .toSorted((a, b) => Math.sign(b.worth - a.worth) || 0)
    .flatMap((tag) => {
      const places = placesFor(knotOf(tag.men), tag.width, camera);
      const boxAt = (at: Pixel): Obstacle => ({
        at,
        width: tag.width,
        height: HEIGHT - 2,
        worth: 8,
      });
      const hidden = (box: Box) =>
        taken.reduce((sum, other) => sum + (overlap(box, other) ? other.worth : 0), 0);
      const [at = places[0]] = places
        .filter(inView)
        .sort((a, b) => hidden(boxAt(a)) - hidden(boxAt(b)));
      if (!at || hidden(boxAt(at)) > tag.worth) return [];
      taken.push(boxAt(at));
      return { ...tag, at };
    });
}

/** The buttons that lie over the view, and what is off its left side. */
function bordersOf({ width, height, slanted }: Camera): Box[] {
  const column: Box = { at: [width - GUTTER / 2, height / 2], width: GUTTER, height };
  const row: Box = { at: [TOY_TOOLS / 2, HEADROOM / 2], width: TOY_TOOLS, height: HEADROOM };
  const off: Box = { at: [-width / 2 - 4, height / 2], width, height };
  return slanted ? [column, off, row] : [column, off];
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
  const whole = clamp(middle[0], width / 2, camera.width - GUTTER - width / 2);
  const x = clamp(whole, middle[0] - width / 2, middle[0] + width / 2);
  const facesUp = Math.cos(((leader.facing + camera.turn) * Math.PI) / 180) > 0.1;
  const [behind, ahead] = facesUp ? [below, above] : [above, below];
  const further = behind + (facesUp ? HEIGHT : -HEIGHT);
  const aside = width / 2 + clear - HEIGHT / 2;
  const flanks = [least[0] - aside, most[0] + aside].filter(
    (x) => x > width / 2 && x < camera.width - width / 2,
  );
  return [
    ...[behind, ahead].map((y): Pixel => [x, y]),
    ...flanks.map((x): Pixel => [x, middle[1]]),
    [x, further],
  ];
}
