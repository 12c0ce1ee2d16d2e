// Casts each figure's model on its side's base, in millimetres.

import { type BufferGeometry, Color } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import type { Length, Prop, SideId, Stature } from '../../../api/types';
import { statureOf } from '../../art/figures';
import { fitted, SUNK } from '../../art/fitting';
import type { Looks } from '../../art/sides';
import type { Man } from '../../men';
import { mm } from '../../svg';
import { mixed, Mould, row, type XY } from '../mould';
import { blocks, sandbags, sink } from './footings';
import { modelOf } from './models';
import { type Build, FOOT, GOLD, type Livery, WHITE } from './paints';
import { propOf } from './props';

/** Millimetres to a model's unit, for a man on a base that is an inch across. */
const UNIT = 12.7 / FOOT;
/** Where the rules measure a man on foot, his base is only this wide in a model's units. */
const MEASURED_FOOT = 0.5;

/** As he is seen from close by, from afar, and through scenery, where a base would be only a blot. */
type Detail = 'fine' | 'rough' | 'baseless';

/** All that decides how a figure is cast. */
export type Toy = Pick<Man, 'kind' | 'traits' | 'side' | 'radius' | 'pose' | 'statures'>;

/** `tall` is in millimetres, and leaves out a lance or a flag. */
type Casting = { shape: BufferGeometry; tall: number };

const isLow = ({ pose }: Toy) => pose === 'prone' || pose === 'dismounted';
const ruled = ({ statures, pose }: Toy) => statures?.[pose === 'prone' ? 'prone' : 'standing'];

/** Every toy that has been wanted, each cast once. */
export class Castings {
  readonly #cast = new Map<string, Casting>();

  /** `trace` turns the path data of a side's base into its corners. */
  constructor(
    private readonly looks: Looks,
    private readonly trace: (path: string) => XY[] = traced,
  ) {}

  figure(toy: Toy, cut: Detail): BufferGeometry {
    return this.#figure(toy, cut).shape;
  }

  prop({ kind, side }: Prop): BufferGeometry {
    return this.#once([kind, side], () => {
      const m = new Mould(true);
      m.within({ size: UNIT }, () => propOf(kind).build(m, this.#liveryOf(side, [])));
      return { shape: m.cast(), tall: m.top };
    }).shape;
  }

  /** A lance or a flag does not count towards his height. */
  statureOf(toy: Toy): Stature {
    const stature = ruled(toy);
    if (stature) return stature;
    if (toy.pose === 'down') return { tall: toy.radius, eye: toy.radius };
    const tall = 1000 * this.#figure(toy, 'rough').tall;
    return { tall, eye: 0.87 * tall };
  }

  heightOf(prop: Prop): Length {
    return 1000 * topOf(this.prop(prop));
  }

  #figure(toy: Toy, cut: Detail): Casting {
    const { kind, side, radius, traits, statures } = toy;
    const heights = [statures?.standing.tall, statures?.prone.tall];
    const key = [kind, isLow(toy) && toy.pose, side, radius, traits, heights, cut];
    return this.#once(key, () => this.#castFigure(toy, cut));
  }

  #castFigure(toy: Toy, cut: Detail): Casting {
    const [model, livery] = [modelOf(toy.kind), this.#liveryOf(toy.side, toy.traits)];
    const moulded = (build: Build, fine = cut === 'fine') => {
      const m = new Mould(fine);
      build(m, livery);
      return m;
    };
    const lowered = (toy.pose === 'dismounted' && model.dismounted) || model.prone;
    const body = moulded((isLow(toy) && lowered) || model.build);
    const sunk = isLow(toy) && !lowered ? SUNK * body.top : 0;
    const top = body.top - sunk;

    const radius = mm(toy.radius);
    const unit = radius / (toy.statures && model.base === FOOT ? MEASURED_FOOT : model.base);
    let widest = unit * statureOf(toy.traits);
    // A man who lies down is as big as he was standing.
    if (toy.statures && isLow(toy) && lowered) {
      const upright = mm(toy.statures.standing.tall) / moulded(model.build, false).top;
      widest = fitted(widest, upright).across;
    }
    // Where the rules measure him, he is exactly as tall as they say.
    const tall = mm(ruled(toy)?.tall ?? 0) || widest * top;
    const fit = fitted(widest, tall / top);
    const across = isLow(toy) && lowered ? widest : fit.across;
    const raised = tall - fit.up * top;

    const shape = sink(body.cast(), sunk).scale(across, fit.up, across).translate(0, raised, 0);
    const under = new Mould(cut === 'fine');
    const thick = 0.09 * (toy.statures ? fit.up : unit);
    if (cut !== 'baseless') this.#base(under, toy, thick, model.prow);
    if (raised > 0.01) blocks(under, livery, radius, raised + thick);
    if (sunk) sandbags(under, radius, Math.min(0.36 * radius, 0.4 * tall));
    return { shape: under.isEmpty ? shape : mergeGeometries([under.cast(), shape]), tall };
  }

  #once(key: unknown[], cast: () => Casting): Casting {
    const name = key.join('/');
    const casting = this.#cast.get(name) ?? cast();
    this.#cast.set(name, casting);
    return casting;
  }

  #liveryOf(side: SideId | null, traits: string[]): Livery {
    const neutral = { plastic: WHITE, shine: WHITE, deep: '#6d6a62', dark: false };
    const colours = side === null ? neutral : this.looks(side).colours;
    const paint = mixed(colours.plastic, colours.deep, colours.dark ? 0.3 : 0.1);
    const coat = `#${new Color(paint).offsetHSL(0, 0.15, 0).getHexString()}`;
    return { ...colours, coat, fashion: colours.dark ? 0 : 1, traits };
  }

  /** As on the map, its shape and its lightness both tell the side. */
  #base(m: Mould, { side, radius }: Toy, thick: number, prow = false) {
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
