// Everything on the table but the figures, as meshes.

import {
  type BufferGeometry,
  Group,
  type Material,
  type Matrix4,
  Mesh,
  MeshPhongMaterial,
} from 'three';
import type { Battlefield, Point, Terrain, TerrainKind } from '../../../api/types';
import { TERRAIN } from '../../art/coats';
import { cornersOf, distance } from '../../geometry';
import { contains, girth, shrunk, wobble } from '../../shapes';
import { mm } from '../../svg';
import { Batches } from '../batches';
import { LAYERS } from '../layers';
import { matrixOf, type Mould } from '../mould';
import { placeOf } from '../space';
import { type Finish, Finishes } from './finishes';
import { FaceBuilder } from './faces';
import { xyz } from './parts';
import type { BuiltPiece, Landscape } from './landscape';
import { room } from './room';
import { castTrees } from './trees';

/** The kinds that are painted on the felt, in the map's own coats and in this order. */
const PAINTED: [TerrainKind, Finish][] = [
  ['forest', 'felt'],
  ['water', 'ripples'],
  ['road', 'felt'],
  ['ditch', 'felt'],
];
/** The felt is drawn first, then its paint, then whatever stands on it. */
const FELT = -100;
/** A tree is moved out of the way of any man who comes this close. */
const ELBOW = 27_000;

type Shown = BuiltPiece & { whole: Group; trimmings: Group; roof: Group };

export class Scenery extends Group {
  readonly #finishes = new Finishes();
  readonly #gloss = new MeshPhongMaterial({ vertexColors: true, specular: '#333', shininess: 45 });
  readonly #shown = new Map<string, Shown>();
  readonly #moulds = castTrees();
  readonly #trees = new Batches(this.#gloss, (mesh) => {
    mesh.layers.set(LAYERS.standing);
    mesh.castShadow = mesh.receiveShadow = true;
  });
  readonly #hexes = new Group();
  #paint = new Group();
  #land: Landscape | undefined;

  constructor(private readonly field: Battlefield) {
    super();
    const { board, around, litter } = room(field.size);
    this.add(this.#joined(board, LAYERS.ground, { order: FELT, shades: false }));
    this.add(...around.map((part) => this.#joined(part, LAYERS.ground, { shades: false })));
    this.add(this.#moulded(litter, LAYERS.ground), this.#trees, this.#hexes);
    if (!field.hexes) return;
    const across = field.hexes;
    const corners = cornersOf(field.size);
    const uvs = corners.map(([x, y]): Point => [x / across, y / across]);
    const mat = new FaceBuilder().face(
      corners.map((at) => placeOf(at)),
      ['hexes', '#fff'],
      uvs,
    );
    this.#hexes.add(this.#joined(mat, LAYERS.ground, { shades: false }));
  }

  lay(land: Landscape, hexes: boolean) {
    this.#hexes.visible = hexes;
    if (land === this.#land) return;
    this.#land = land;
    for (const [key, { whole }] of this.#shown) {
      if (!land.pieces.has(key) && this.#shown.delete(key)) discard(whole);
    }
    for (const [key, built] of land.pieces) {
      if (!this.#shown.has(key)) this.#shown.set(key, this.#show(built));
    }
    discard(this.#paint);
    this.#paint = this.#painted([...land.pieces.values()].map(({ piece }) => piece));
    this.add(this.#paint);
  }

  /** Makes room for men at these places. From a man's eye, pieces are `bare`: just as the rules measure them. */
  makeWay(places: Point[], bare: boolean) {
    const { has_heights } = this.field;
    const trees: [BufferGeometry, Matrix4][] = [];
    for (const { piece, parts, trimmings, roof } of this.#shown.values()) {
      trimmings.visible = !(bare && has_heights);
      const roofed = roof.children.length > 0 && trimmings.visible;
      roof.visible = roofed && !places.some((at) => contains(piece.shape, at));
      for (const { at, tall } of parts.trees) {
        const mould = this.#moulds[Math.floor(wobble(at, 5) * this.#moulds.length)];
        if (!mould || places.some((place) => distance(place, at) < ELBOW)) continue;
        const frame = {
          at: xyz(at, this.#land?.floorAt(at)),
          size: mm(tall),
          turn: 360 * wobble(at),
        };
        trees.push([mould, matrixOf(frame)]);
      }
    }
    this.#trees.stand(trees);
  }

  #show(built: BuiltPiece): Shown {
    const { parts, isGround } = built;
    const layer = isGround ? LAYERS.ground : LAYERS.standing;
    const [trimmings, roof] = [
      this.#moulded(parts.trimmings, layer),
      this.#joined(parts.roof, layer),
    ];
    const whole = new Group().add(this.#joined(parts.body, layer), trimmings, roof);
    this.add(whole);
    return { ...built, whole, trimmings, roof };
  }

  #painted(terrain: Terrain[]): Group {
    const paint = new Group();
    const coat = (kind: TerrainKind, apply: (coat: FaceBuilder, piece: Terrain) => void) => {
      const faces = new FaceBuilder(this.field.size);
      for (const piece of terrain) if (piece.kind === kind) apply(faces, piece);
      const order = FELT + 1 + paint.children.length;
      paint.add(this.#joined(faces, LAYERS.ground, { order, shades: false, coat: true }));
    };
    for (const [kind, finish] of PAINTED) {
      for (const { paint, mm = 0, share = 0 } of TERRAIN[kind].coats) {
        if (!paint) continue;
        coat(kind, (it, { shape }) =>
          it.top(shrunk(shape, mm * 1000 + share * girth(shape)), 0, [finish, paint], 0),
        );
      }
    }
    coat('bridge', (it, { shape }) => it.top(shape, 0, ['planks', '#cf9550']));
    coat('building', (it, { shape }) => it.top(shape, 0, ['planks', '#cf9550']));
    return paint;
  }

  #joined(
    faces: FaceBuilder,
    layer: number,
    { order = 0, shades = true, coat = false } = {},
  ): Group {
    const group = new Group();
    for (const [finish, geometry] of faces.cast()) {
      const material = this.#finishes.of(finish, coat);
      const mesh = meshOf(geometry, material, layer);
      [mesh.renderOrder, mesh.castShadow] = [order, shades && !material.transparent];
      group.add(mesh);
    }
    return group;
  }

  #moulded(mould: Mould, layer: number): Group {
    return mould.isEmpty ? new Group() : new Group().add(meshOf(mould.cast(), this.#gloss, layer));
  }
}

function meshOf(geometry: BufferGeometry, material: Material, layer: number): Mesh {
  const mesh = new Mesh(geometry, material);
  mesh.layers.set(layer);
  mesh.castShadow = mesh.receiveShadow = true;
  return mesh;
}

function discard(group: Group) {
  group.removeFromParent().traverse((part) => part instanceof Mesh && part.geometry.dispose());
}
