// Takes the home screen's pictures of the toys. Only `take-photographs.js` runs it.

import type { Point, ScenarioCard } from '../../api/types';
import { looksOf } from '../art/sides';
import { boxAround, distance, minus } from '../geometry';
import { Lens, type Pixel } from '../lens';
import { type Man, muster } from '../men';
import { contains, extremes } from '../shapes';
import { still } from './animations';
import { Castings } from './figures/castings';
import { ToyRenderer } from './renderer';
import { Landscape } from './scenery/landscape';
import { Scenery } from './scenery/scenery';
import { Troops } from './troops';

export type Sitting = {
  card: ScenarioCard;
  size: Pixel;
  /** How many toys pose. */
  count: number;
  /** Only this side's toys, with nothing behind them. */
  cutOut?: number;
};

/** The kinds that have posed so far. */
const posed: string[] = [];

/** A WebP picture's data address. */
export function photograph({ card, size, count, cutOut }: Sitting): string {
  const { field } = card;
  const sitters = sittersOf(card, count, cutOut);
  const span = sitters.reduce((sum, { radius }) => sum + 2.3 * radius, 0);
  const spot = spotFor(card, span);
  let left = spot[0] - span / 2;
  const men = sitters.map((man): Man => {
    const at: Point = [left + 1.15 * man.radius, spot[1]];
    left += 2.3 * man.radius;
    return {
      ...man,
      at,
      pose: 'standing',
      facing: cutOut === undefined ? 155 : cutOut ? 225 : 115,
    };
  });

  const castings = new Castings(looksOf(field.sides));
  const tall = Math.max(...men.map((man) => castings.statureOf(man).tall));
  const scale = Math.min((0.88 * size[0]) / span, (0.62 * size[1]) / tall);
  const view = { middle: spot, rise: 0, scale, turn: 0, tilt: 72, focal: 1.2 * size[0] };
  const lens = new Lens(view, [size[0] / 2, 0.84 * size[1]]);

  const land = new Landscape(field, field.terrain);
  const [scenery, troops] = [new Scenery(field), new Troops(castings)];
  scenery.lay(land, false);
  scenery.makeWay([], false);
  const cast = { cast: men.map(still), ghosts: [], faded: [], props: [], viewer: null };
  troops.arrange({ ...cast, sizeOf: () => 1, footingAt: land.footingAt }, lens, true);

  const canvas = () => document.createElement('canvas');
  const [ground, standing, picture] = [canvas(), canvas(), canvas()];
  const things = cutOut === undefined ? [scenery, troops] : [troops];
  const renderer = new ToyRenderer(ground, standing, field.size, things, true);
  renderer.draw(lens, size, { pixels: 2, shadows: true, fine: true });
  [picture.width, picture.height] = size;
  for (const layer of cutOut === undefined ? [ground, standing] : [standing])
    picture.getContext('2d')?.drawImage(layer, 0, 0, ...size);
  renderer.dispose();
  return picture.toDataURL('image/webp', 0.72);
}

/** The sides take turns to send the toy that has been seen least. One that would dwarf the rest stays out. */
function sittersOf(card: ScenarioCard, count: number, only: number | undefined): Man[] {
  const all = muster(card.field, card.opening);
  const least = Math.min(...all.map(({ radius }) => radius));
  const sitters: Man[] = [];
  const staleness = ({ kind }: Man) =>
    100 * sitters.filter((it) => it.kind === kind).length +
    (kind === 'limber' ? 50 : posed.filter((it) => it === kind).length);
  for (let turn = 0; turn < count; turn++) {
    const side = only ?? turn % card.field.sides.length;
    const left = all.filter(
      (man) => man.side === side && man.radius <= 3.1 * least && !sitters.includes(man),
    );
    sitters.push(
      ...left.sort((a, b) => staleness(a) - staleness(b) || b.radius - a.radius).slice(0, 1),
    );
  }
  posed.push(...sitters.map(({ kind }) => kind));
  return sitters.sort((a, b) => a.side - b.side);
}

/** Open ground, with as much scenery as can be found behind it. */
function spotFor({ field }: ScenarioCard, span: number): Point {
  const shares = Array.from({ length: 25 }, (_, step) => 0.14 + 0.03 * step);
  const grid = shares.flatMap((x) =>
    shares.map((y): Point => [x * field.size.width, (y - 0.05) * field.size.depth]),
  );
  const isOpen = ([x, y]: Point) =>
    [-0.6, -0.3, 0, 0.3, 0.6].every((across) =>
      Array.from({ length: 22 }, (_, step) => 0.2 - step / 10).every(
        (ahead) =>
          !field.terrain.some(({ shape }) =>
            contains(shape, [x + across * span, y + ahead * span]),
          ),
      ),
    );
  const worth = (spot: Point) =>
    field.terrain.reduce((sum, { shape }) => {
      const away = minus(boxAround(extremes(shape)).middle, spot);
      return sum + (away[1] > 0 ? Math.exp(-((distance(away, [0, span]) / span) ** 2)) : 0);
    }, 0);
  const [best] = grid.filter(isOpen).sort((a, b) => worth(b) - worth(a));
  return best ?? [field.size.width / 2, field.size.depth / 10];
}
