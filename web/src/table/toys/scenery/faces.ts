// Flat faces with a finish, from which terrain is put together.

import {
  BufferGeometry,
  Color,
  Float32BufferAttribute,
  ShapeUtils,
  Vector2,
  type Vector3,
} from 'three';
import type { Length, Point, Shape, Size } from '../../../api/types';
import { between, distance, legs, turned } from '../../geometry';
import { closed, grain, outlines } from '../../shapes';
import { mm } from '../../svg';
import type { Paint, XY } from '../mould';
import { placeOf } from '../space';
import type { Finish } from './finishes';

export type Coating = [finish: Finish, colour: Paint];

type Faces = { position: number[]; uv: number[]; color: number[] };

/** The width and height of a wall that has one window, in millimetres. */
const BAY = 46;

export class FaceBuilder {
  readonly #faces = new Map<Finish, Faces>();

  /** Whatever overhangs a table of this size is cut off. */
  constructor(private readonly size?: Size) {}

  /** The shape, raised from one height to another. */
  prism(shape: Shape, [from, to]: [Length, Length], sides: Coating, top = sides): this {
    for (const ring of this.#rings(shape)) this.walls(ring, [from, to], sides);
    return this.top(shape, to, top);
  }

  /** The finish is turned to lie across the shape. */
  top(shape: Shape, height: Length, coating: Coating, turn = grain(shape)): this {
    for (const ring of this.#rings(shape)) {
      const uvs = ring.map((at) => turned([mm(at[0]), mm(at[1])], turn));
      this.face(
        ring.map((at) => placeOf(at, height)),
        coating,
        uvs,
      );
    }
    return this;
  }

  /** Upright faces, which look outwards from a ring that winds anticlockwise. */
  walls(ring: Point[], [from, to]: [Length, Length], coating: Coating): this {
    let along = 0;
    for (const [a, b] of legs(closed(ring))) {
      let [wide, high] = [mm(distance(a, b)), mm(to - from)];
      // A straight wall has a whole number of windows.
      if (coating[0] === 'house') {
        wide = wide > BAY / 2 ? Math.round(wide / BAY) : wide / BAY;
        high = Math.max(Math.round(high / BAY), 1);
        if (wide >= 1) along = 0;
      }
      const corners = [placeOf(a, from), placeOf(b, from), placeOf(b, to), placeOf(a, to)];
      this.face(corners, coating, [
        [along, 0],
        [along + wide, 0],
        [along + wide, high],
        [along, high],
      ]);
      along += wide;
    }
    return this;
  }

  /** Its corners wind anticlockwise from outside. The finish lies along its first edge, unless `uvs` say. */
  face(corners: Vector3[], [finish, colour]: Coating, uvs = flattened(corners)): this {
    const faces = this.#faces.get(finish) ?? { position: [], uv: [], color: [] };
    this.#faces.set(finish, faces);
    const rgb = new Color(colour).toArray();
    const contour = uvs.map((uv) => new Vector2(...uv));
    for (const index of ShapeUtils.triangulateShape(contour, []).flat()) {
      faces.position.push(...(corners[index] ?? []));
      faces.uv.push(...(uvs[index] ?? []));
      faces.color.push(...rgb);
    }
    return this;
  }

  cast(): [Finish, BufferGeometry][] {
    return [...this.#faces].map(([finish, faces]) => {
      const geometry = new BufferGeometry();
      for (const [name, values] of Object.entries(faces)) {
        geometry.setAttribute(name, new Float32BufferAttribute(values, name === 'uv' ? 2 : 3));
      }
      geometry.computeVertexNormals();
      return [finish, geometry];
    });
  }

  #rings(shape: Shape): Point[][] {
    const { size } = this;
    return outlines(shape)
      .map((ring) => (size ? cut(cut(ring, 0, size.width), 1, size.depth) : ring))
      .filter((ring) => ring.length > 2);
  }
}

function flattened(corners: Vector3[]): XY[] {
  const [origin, next, last] = [corners[0], corners[1], corners.at(-1)];
  if (!origin || !next || !last) return [];
  const across = next.clone().sub(origin).normalize();
  const up = last.clone().sub(origin).projectOnPlane(across).normalize();
  return corners.map((it) => it.clone().sub(origin)).map((it) => [it.dot(across), it.dot(up)]);
}

/** The part of a ring that lies from 0 to `most` along an axis. */
function cut(whole: Point[], axis: 0 | 1, most: Length): Point[] {
  const keep = (ring: Point[], inside: (at: Point) => number) =>
    legs(closed(ring)).flatMap(([a, b]) => {
      const crossing = between(a, b, inside(a) / (inside(a) - inside(b)));
      return [...(inside(a) >= 0 ? [a] : []), ...(inside(a) * inside(b) < 0 ? [crossing] : [])];
    });
  return keep(
    keep(whole, (at) => at[axis]),
    (at) => most - at[axis],
  );
}
