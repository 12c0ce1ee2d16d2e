// The figures, their ghosts and the props, each in its place.

import {
  type BufferGeometry,
  CustomBlending,
  EqualStencilFunc,
  GreaterDepth,
  Group,
  IncrementStencilOp,
  type InstancedMesh,
  Matrix4,
  MeshBasicMaterial,
  type MeshBasicMaterialParameters,
  MeshPhongMaterial,
  OneFactor,
} from 'three';
import type { FigureId, Length, Point, Prop } from '../../api/types';
import type { Lens } from '../lens';
import type { Man } from '../men';
import { mm } from '../svg';
import { type AnimatedMan, still } from './animations';
import { Batches } from './batches';
import type { Castings } from './figures/castings';
import { GLOSS } from './figures/paints';
import { isGround } from './figures/props';
import { LAYERS } from './layers';
import { matrixOf } from './mould';
import { placeOf } from './space';

export type TroopsToDraw = {
  cast: AnimatedMan[];
  ghosts: Man[];
  /** The men who give way to their ghosts. */
  faded: FigureId[];
  props: Prop[];
  /** The man from whose eye it is all seen. */
  viewer: FigureId | null;
  /** How much larger than life a man is drawn. */
  sizeOf(man: Man): number;
  footingAt(at: Point): Length;
};

/** Pixels across a base, from which a figure's buttons and eyes can be made out. */
const CLOSE = 20;

/**
 * A man behind scenery shows faintly through it, so that he is never lost. He is blended without
 * being `transparent`, so as to be drawn before the solid men, and the stencil tints each pixel once.
 */
const X_RAY: MeshBasicMaterialParameters = {
  vertexColors: true,
  opacity: 0.62,
  blending: CustomBlending,
  blendSrcAlpha: OneFactor,
  depthFunc: GreaterDepth,
  depthWrite: false,
  stencilWrite: true,
  stencilFunc: EqualStencilFunc,
  stencilZPass: IncrementStencilOp,
};

type Placed = [BufferGeometry, Matrix4];

const on = (layer: number, order: number, solid: boolean) => (mesh: InstancedMesh) => {
  mesh.layers.set(layer);
  mesh.renderOrder = order;
  mesh.castShadow = solid;
};

export class Troops extends Group {
  readonly #solid = new Batches(new MeshPhongMaterial(GLOSS), on(LAYERS.standing, 2, true));
  readonly #props = new Batches(new MeshPhongMaterial(GLOSS), on(LAYERS.standing, 2, true));
  readonly #hidden = new Batches(new MeshBasicMaterial(X_RAY), on(LAYERS.standing, 1, false));
  /** A ghost's depth is drawn first, so that only his nearest surface is seen. */
  readonly #ghostly = [
    new MeshBasicMaterial({ colorWrite: false, transparent: true }),
    new MeshPhongMaterial({ ...GLOSS, transparent: true, opacity: 0.62, emissive: '#555' }),
  ].map((material, order) => new Batches(material, on(LAYERS.standing, 3 + order, false)));

  constructor(private readonly castings: Castings) {
    super();
    this.add(this.#solid, this.#props, this.#hidden, ...this.#ghostly);
  }

  arrange(toDraw: TroopsToDraw, lens: Lens, fine: boolean) {
    const { faded, props, viewer } = toDraw;
    const cast = toDraw.cast.filter(({ man }) => man.id !== viewer);
    const ghosts = toDraw.ghosts.filter(({ id }) => id !== viewer).map(still);
    const everyone = [...cast, ...ghosts];
    const gives = ({ man }: AnimatedMan) => faded.includes(man.id);
    const solid = [...cast.filter((it) => !gives(it)), ...ghosts.filter(gives)];
    const placed = (acting: AnimatedMan): Placed => {
      const { at, radius } = acting.man;
      const close = fine && 2 * radius * lens.scaleAt(at) > CLOSE;
      return [this.castings.figure(acting.man, close ? 'fine' : 'rough'), standing(acting, toDraw)];
    };
    const glimpsed = (acting: AnimatedMan): Placed => [
      this.castings.figure(acting.man, 'baseless'),
      standing(acting, toDraw),
    ];

    this.#solid.stand(solid.map(placed));
    this.#props.stand(props.flatMap((prop) => this.#prop(prop, everyone, toDraw, lens)));
    this.#hidden.stand(viewer === null ? [...solid, ...ghosts].map(glimpsed) : []);
    const pale = ghosts.filter((it) => !gives(it)).map(placed);
    for (const batches of this.#ghostly) batches.stand(pale);
  }

  #prop(prop: Prop, cast: AnimatedMan[], toDraw: TroopsToDraw, lens: Lens): Placed[] {
    const toy = this.castings.prop(prop);
    if (prop.carrier !== null) {
      const carrier = cast.find(({ man }) => man.id === prop.carrier);
      const held = matrixOf({ at: [-6, 16, 9], pitch: 14, size: 0.6 });
      return carrier ? [[toy, standing(carrier, toDraw).multiply(held)]] : [];
    }
    // A prop is what the battle is about, so it never shrinks out of sight.
    const grows = !isGround(prop.kind) && toDraw.viewer === null;
    const size = grows ? Math.max(1, 0.0006 / lens.view.scale) : 1;
    const at = placeOf(prop.at, toDraw.footingAt(prop.at)).toArray();
    const turn = isGround(prop.kind) ? 0 : lens.view.turn + 210;
    return [[toy, matrixOf({ at, size, turn })]];
  }
}

/** He tips over the rim of his base, and once he is down he lies across the place where he stood. */
function standing(
  { man, lift, tip, size }: AnimatedMan,
  { sizeOf, footingAt }: TroopsToDraw,
): Matrix4 {
  const rim = mm(man.radius) * Math.sign(tip);
  const at = placeOf(man.at, footingAt(man.at) + lift * 40_000).toArray();
  // Horses and guns go over on their sides, and no two men fall quite alike.
  const fall = man.radius > 15_000 ? 90 : ((man.id * 37) % 70) - 35;
  return matrixOf({ at, turn: 90 - man.facing + fall, size: size * sizeOf(man) })
    .multiply(matrixOf({ at: [(1.8 * Math.abs(tip) - 1) * rim, 0, 0], pitch: 100 * tip }))
    .multiply(new Matrix4().makeTranslation(rim, 0, 0))
    .multiply(matrixOf({ turn: -fall }));
}
