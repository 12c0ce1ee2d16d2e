// Toys are modelled from balls, rods and plates, each in one colour, and cast as a single mesh.

import {
  BoxGeometry,
  BufferAttribute,
  BufferGeometry,
  CatmullRomCurve3,
  Color,
  type ColorRepresentation,
  CylinderGeometry,
  Euler,
  ExtrudeGeometry,
  LatheGeometry,
  MathUtils,
  Matrix4,
  Quaternion,
  Shape,
  SphereGeometry,
  TorusGeometry,
  TubeGeometry,
  Vector2,
  Vector3,
} from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';

/** Forward, up, and to the toy's own right. */
export type XYZ = [x: number, y: number, z: number];
export type XY = [x: number, y: number];
/** A point along a body, and how thick the body is there. */
export type Girth = [...XYZ, radius: number];
export type Paint = ColorRepresentation;

/** In degrees: `turn` is to the left, `pitch` lifts the front, and `roll` tips it to the right. */
export type Transform = {
  at?: XYZ;
  turn?: number;
  pitch?: number;
  roll?: number;
  size?: number | XYZ;
};

const UP = new Vector3(0, 1, 0);
export const vector = (point: XYZ) => new Vector3(...point);
/** A list of points, written so that it is formatted as a row of them and not as a column. */
export const row = <T extends (XY | XYZ | Girth)[]>(...points: T) => points;
export const SIDES = [-1, 1];

export function matrixOf({ at = [0, 0, 0], turn = 0, pitch = 0, roll = 0, size = 1 }: Transform) {
  const { degToRad } = MathUtils;
  const angles = new Euler(degToRad(roll), degToRad(turn), degToRad(pitch), 'YZX');
  const scale = typeof size === 'number' ? new Vector3(size, size, size) : vector(size);
  return new Matrix4().compose(vector(at), new Quaternion().setFromEuler(angles), scale);
}

/** The smooth line through a body's points: where it is, and how thick, at a share of the way along. */
export function spineOf(points: Girth[]) {
  const line = new CatmullRomCurve3(points.map(([x, y, z]) => new Vector3(x, y, z)));
  const radii = new CatmullRomCurve3(
    points.map(([, , , radius], index) => new Vector3(index, radius, 0)),
  );
  const radiusAt = (share: number) => radii.getPoint(line.getUtoTmapping(share, 0)).y;
  return { line, radiusAt };
}

export class Mould {
  readonly #parts: BufferGeometry[] = [];
  /** How many flats go round a limb. */
  readonly #flats: number;
  #matrix = new Matrix4();
  #colour = new Color();
  #top = 0;

  /** A toy that is not `fine` has fewer faces, and leaves out what cannot be seen from afar. */
  constructor(readonly fine: boolean) {
    this.#flats = fine ? 10 : 5;
  }

  paint(colour: Paint): this {
    this.#colour = new Color(colour);
    return this;
  }

  /** Whatever is modelled is moved, turned and sized by the frame. */
  within(frame: Transform | Matrix4, model: () => void): this {
    const outer = this.#matrix;
    this.#matrix = outer.clone().multiply(frame instanceof Matrix4 ? frame : matrixOf(frame));
    model();
    this.#matrix = outer;
    return this;
  }

  /** Models a thing that is held at one point, with its x running towards another. */
  aimed(from: XYZ, to: XYZ, model: () => void): this {
    const [x, y, z] = vector(to).sub(vector(from)).toArray();
    const [turn, pitch] = [Math.atan2(-z, x), Math.atan2(y, Math.hypot(x, z))];
    const { radToDeg } = MathUtils;
    return this.within({ at: from, turn: radToDeg(turn), pitch: radToDeg(pitch) }, model);
  }

  /** Models a pike, a flag or the like, which does not count towards the toy's height. */
  aloft(model: () => void): this {
    const top = this.#top;
    model();
    this.#top = top;
    return this;
  }

  ball(at: XYZ, radius: number, size: XYZ = [1, 1, 1]): this {
    const flats = this.#flats + (radius > 0.12 ? this.#flats / 2 : radius < 0.05 ? -2 : 0);
    const sphere = new SphereGeometry(radius, Math.max(flats, 4), Math.max(flats * 0.6, 3));
    return this.add(sphere, { at, size });
  }

  box(at: XYZ, size: XYZ, frame: Transform = {}): this {
    return this.add(new BoxGeometry(...size), { at, ...frame });
  }

  rod(from: XYZ, to: XYZ, radius: number, tip = radius, flats = this.#flats): this {
    const length = vector(to).sub(vector(from));
    const rod = new CylinderGeometry(tip, radius, length.length(), flats);
    rod.translate(0, length.length() / 2, 0);
    rod.applyQuaternion(new Quaternion().setFromUnitVectors(UP, length.normalize()));
    return this.add(rod, { at: from });
  }

  /** Rods end to end, with round joints, tapering from one radius to another. */
  limb(joints: XYZ[], radius: number, tip = radius): this {
    const radiusAt = (index: number) => MathUtils.lerp(radius, tip, index / (joints.length - 1));
    joints.forEach((joint, index) => {
      const last = joints[index - 1];
      if (last) this.rod(last, joint, radiusAt(index - 1), radiusAt(index));
      if (this.fine && radius > 0.03) this.ball(joint, radiusAt(index));
    });
    return this;
  }

  /** A smooth body with round ends, such as a neck or a tail. */
  curve(points: Girth[]): this {
    const { line, radiusAt } = spineOf(points);
    const [rings, flats] = [(points.length - 1) * (this.fine ? 5 : 2), this.#flats + 3];
    const tube = new TubeGeometry(line, rings, 1, flats);
    const [places, normals] = [tube.getAttribute('position'), tube.getAttribute('normal')];
    const [place, normal] = [new Vector3(), new Vector3()];
    for (let index = 0; index < places.count; index++) {
      const radius = radiusAt(Math.floor(index / (flats + 1)) / rings);
      normal.fromBufferAttribute(normals, index);
      place.fromBufferAttribute(places, index).addScaledVector(normal, radius - 1);
      places.setXYZ(index, place.x, place.y, place.z);
    }
    for (const end of [0, 1]) this.ball(line.getPoint(end).toArray(), radiusAt(end));
    return this.add(tube);
  }

  /** A profile of radii and heights, from the bottom up, spun about y. */
  spun(profile: XY[], frame: Transform = {}): this {
    const points = profile.map((point) => new Vector2(...point));
    return this.add(new LatheGeometry(points, Math.round(this.#flats * 1.7)), frame);
  }

  /** An outline in x and y, so thick along z. */
  plate(outline: XY[], thick: number, frame: Transform = {}): this {
    const shape = new Shape(outline.map((point) => new Vector2(...point)));
    const plate = new ExtrudeGeometry(shape, { depth: thick, bevelEnabled: false });
    return this.add(plate.translate(0, 0, -thick / 2), frame);
  }

  /** A ring about z, or so many degrees of one, starting from x. */
  hoop(radius: number, thick: number, frame: Transform = {}, degrees = 360): this {
    const arc = MathUtils.degToRad(degrees);
    return this.add(
      new TorusGeometry(radius, thick, this.fine ? 6 : 3, this.#flats * 2, arc),
      frame,
    );
  }

  add(geometry: BufferGeometry, frame: Transform = {}): this {
    geometry.deleteAttribute('uv');
    geometry.clearGroups();
    geometry.applyMatrix4(matrixOf(frame).premultiply(this.#matrix));
    const places = geometry.getAttribute('position');
    const { count } = places;
    if (!geometry.index) geometry.setIndex([...Array(count).keys()]);
    const colours = new BufferAttribute(new Float32Array(3 * count), 3);
    const normals = geometry.getAttribute('normal');
    const { r, g, b } = this.#colour;
    for (let index = 0; index < count; index++) {
      // Undersides are darkened, which brings out the moulding where there are no shadows.
      const light = 1 + 0.3 * Math.min(normals.getY(index), 0);
      colours.setXYZ(index, r * light, g * light, b * light);
      this.#top = Math.max(this.#top, places.getY(index));
    }
    this.#parts.push(geometry.setAttribute('color', colours));
    return this;
  }

  /** How tall the toy is, without what it holds aloft. */
  get top(): number {
    return this.#top;
  }

  get isEmpty(): boolean {
    return this.#parts.length === 0;
  }

  cast(): BufferGeometry {
    return this.isEmpty ? new BufferGeometry() : mergeGeometries(this.#parts);
  }
}

export const mixed = (a: Paint, b: Paint, share: number) =>
  new Color(a)
    .convertLinearToSRGB()
    .lerp(new Color(b).convertLinearToSRGB(), share)
    .convertSRGBToLinear();
