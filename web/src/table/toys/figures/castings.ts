// Finds each figure's model, and casts it on its side's base, in millimetres.

import { type BufferGeometry, Color } from 'three';
import type { Battlefield, Length, Prop, SideId, Stature } from '../../../api/types';
import { statureOf } from '../../art/figures';
import type { Looks } from '../../art/sides';
import type { Man } from '../../men';
import { mm } from '../../svg';
import { mixed, Mould, row, type XY } from '../mould';
import { MEDIEVAL } from './medieval';
import { FOOT, GOLD, type Livery, type Model, WHITE } from './paints';
import { PLASTIC, PRONE } from './plastic';
import { propOf } from './props';
import { SIEGE } from './siege';
import { DISMOUNTED, TIN } from './tin';

export const MODELS = new Map(Object.entries({ ...PLASTIC, ...TIN, ...MEDIEVAL, ...SIEGE }));
const LYING = new Map(Object.entries(PRONE));

const PAWN: Model = {
  base: FOOT,
  build: (m, { coat }) =>
    m
      .paint(coat)
      .spun(row([0.44, 0], [0.4, 0.3], [0.16, 1.2], [0.3, 1.3], [0, 1.4]))
      .ball([0, 1.62, 0], 0.3),
};

/** Millimetres to a model's unit, for a man on a base that is an inch across. */
const UNIT = 12.7 / FOOT;

function modelOf({ kind, pose }: Man): Model {
  if (pose === 'dismounted') return DISMOUNTED;
  return (pose === 'prone' ? LYING.get(kind) : undefined) ?? MODELS.get(kind) ?? PAWN;
}

/** As he is seen from close by, from afar, and through scenery, where a base would be only a blot. */
type Detail = 'fine' | 'rough' | 'baseless';

/** Every toy that has been wanted, each cast once. */
export class Castings {
  readonly #cast = new Map<string, BufferGeometry>();

  /** `trace` turns the path data of a side's base into its corners. */
  constructor(
    private readonly statures: Battlefield['statures'],
    private readonly looks: Looks,
    private readonly trace: (path: string) => XY[] = traced,
  ) {}

  figure(man: Man, cut: Detail): BufferGeometry {
    const model = modelOf(man);
    const pose = model === MODELS.get(man.kind) ? '' : man.pose;
    return this.#once([man.kind, pose, man.side, man.radius, man.traits, cut], () => {
      const [m, livery] = [new Mould(cut === 'fine'), this.#liveryOf(man.side, man.traits)];
      const { statures } = this;
      const unit = statures ? mm(statures.standing.tall) / 2 : mm(man.radius) / model.base;
      if (cut !== 'baseless') this.#base(m, man, unit * 0.09, model.prow);
      m.within({ size: unit * statureOf(man.traits) }, () => model.build(m, livery));
      const toy = m.cast();
      toy.computeBoundingBox();
      // Where the rules measure him, he is exactly as tall as they say.
      const tall = this.#ruled(man)?.tall;
      return tall ? toy.scale(1, mm(tall) / topOf(toy), 1) : toy;
    });
  }

  prop({ kind, side }: Prop): BufferGeometry {
    return this.#once([kind, side], () => {
      const m = new Mould(true);
      return m.within({ size: UNIT }, () => propOf(kind).build(m, this.#liveryOf(side, []))).cast();
    });
  }

  /** A lance or a flag does not count towards his height. */
  statureOf(man: Man): Stature {
    const ruled = this.#ruled(man);
    if (ruled) return ruled;
    const { base } = modelOf(man);
    const most = (base > FOOT ? 2.5 : 2) * statureOf(man.traits) * (man.radius / base);
    const tall = Math.min(1000 * topOf(this.figure(man, 'rough')), most);
    return man.pose === 'down' ? { tall: man.radius, eye: man.radius } : { tall, eye: 0.87 * tall };
  }

  heightOf(prop: Prop): Length {
    return 1000 * topOf(this.prop(prop));
  }

  #ruled({ pose }: Man) {
    return this.statures?.[pose === 'prone' ? 'prone' : 'standing'];
  }

  #once(key: unknown[], cast: () => BufferGeometry): BufferGeometry {
    const name = key.join('/');
    const toy = this.#cast.get(name) ?? cast();
    this.#cast.set(name, toy);
    return toy;
  }

  #liveryOf(side: SideId | null, traits: string[]): Livery {
    const neutral = { plastic: WHITE, shine: WHITE, deep: '#6d6a62', dark: false };
    const colours = side === null ? neutral : this.looks(side).colours;
    const paint = mixed(colours.plastic, colours.deep, colours.dark ? 0.3 : 0.1);
    const coat = `#${new Color(paint).offsetHSL(0, 0.15, 0).getHexString()}`;
    return { ...colours, coat, fashion: colours.dark ? 0 : 1, traits };
  }

  /** As on the map, its shape and its lightness both tell the side. */
  #base(m: Mould, { side, radius }: Man, thick: number, prow = false) {
    const { base, colours } = this.looks(side);
    const size = mm(radius) / 10.6;
    const slab = (outline: XY[], across: number, high: number) =>
      m.plate(outline, high, {
        at: [0, high / 2, 0],
        roll: 90,
        turn: -90,
        size: [across, across, 1],
      });
    const outline = this.trace(base);
    m.paint(colours.dark ? mixed(colours.plastic, colours.deep, 0.4) : colours.deep);
    slab(outline, size, 0.6 * thick);
    m.paint(colours.dark ? colours.deep : colours.shine);
    slab(outline, 0.9 * size, thick);
    const point: XY[] = row([-6, 2 - 10 * size], [0, -6 - 10 * size], [6, 2 - 10 * size]);
    m.paint(GOLD);
    if (prow) slab(point, 1, 0.5 * thick);
  }
}

export function topOf(toy: BufferGeometry): number {
  if (!toy.boundingBox) toy.computeBoundingBox();
  return toy.boundingBox?.max.y ?? 0;
}

/** The corners of an SVG path, without those that lie in line with their neighbours. */
function traced(d: string): XY[] {
  const path = document.createElementNS('http://www.w3.org/2000/svg', 'path');
  path.setAttribute('d', d);
  const steps = /[aq]/i.test(d) ? 24 : 120;
  const points = Array.from({ length: steps }, (_, step): XY => {
    const { x, y } = path.getPointAtLength((path.getTotalLength() * step) / steps);
    return [x, y];
  });
  return points.filter(([x, y], index) => {
    const [[ax, ay] = [x, y], [bx, by] = [x, y]] = [
      points.at(index - 1),
      points[(index + 1) % steps],
    ];
    return Math.abs((x - ax) * (by - y) - (y - ay) * (bx - x)) > 1e-3;
  });
}
