// What brings a toy to a height that is not its own: blocks to stand on, or a hole with sandbags round it.

import type { BufferGeometry } from 'three';
import { mixed, type Mould } from '../mould';
import type { Livery } from './paints';

export function blocks(m: Mould, { plastic, shine, deep }: Livery, radius: number, tall: number) {
  const count = Math.min(Math.ceil(tall / radius), 12);
  const [wide, high] = [1.35 * radius, tall / count];
  for (let nth = 0; nth < count; nth++) {
    m.paint(mixed(plastic, nth % 2 ? deep : shine, 0.6));
    m.box([0, tall - (nth + 0.5) * high, 0], [wide, high, wide], { turn: (nth % 2) * 14 });
  }
}

export function sandbags(m: Mould, radius: number, tall: number) {
  m.paint('#6b4a2a').rod([0, 0, 0], [0, 0.45 * tall, 0], 0.75 * radius, 0.75 * radius, 10);
  for (let bag = 0; bag < 20; bag++) {
    const upper = bag % 2;
    m.paint(upper ? '#dcc592' : '#bfa570').within({ turn: 18 * bag }, () =>
      m.ball([(0.8 - 0.03 * upper) * radius, (0.35 + 0.35 * upper) * tall, 0], 0.1, [
        1.6 * radius,
        3 * tall,
        2.7 * radius,
      ]),
    );
  }
}

/** Lowers a shape, and cuts off what is then below the ground. */
export function sink(shape: BufferGeometry, depth: number): BufferGeometry {
  if (depth === 0) return shape;
  const places = shape.translate(0, -depth, 0).getAttribute('position');
  const corners = [...(shape.index?.array ?? [])];
  const shown = corners.filter((_, index) => {
    const first = index - (index % 3);
    return corners.slice(first, first + 3).some((corner) => places.getY(corner) > 0);
  });
  for (let index = 0; index < places.count; index++)
    places.setY(index, Math.max(places.getY(index), 0));
  return shape.setIndex(shown);
}
