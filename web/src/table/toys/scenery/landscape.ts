// The terrain as solid things, with how high the ground is anywhere. It needs no screen.

import type { Battlefield, Length, Point, Terrain } from '../../../api/types';
import { type Bounds, boxAround } from '../../geometry';
import { contains, extremes, shrunk } from '../../shapes';
import type { TerrainParts, Level } from './parts';
import { kitOf, ruinKit } from './pieces';

/** A man whose base is partly over a book stands on it, rather than in it. */
const TOEHOLD: Length = 7000;

export type BuiltPiece = { piece: Terrain; parts: TerrainParts; isGround: boolean };

type Boxed = Level & { box: Bounds };

function heightAt(levels: Boxed[], at: Point): Length {
  const holds = ({ box: { least, most }, shape }: Boxed) =>
    at[0] >= least[0] &&
    at[0] <= most[0] &&
    at[1] >= least[1] &&
    at[1] <= most[1] &&
    contains(shape, at);
  return levels.find(holds)?.height ?? 0;
}

const indexed = (levels: Level[]): Boxed[] =>
  levels
    .map(({ shape, height }) => ({ shape, height, box: boxAround(extremes(shape)) }))
    .sort((a, b) => b.height - a.height);

export class Landscape {
  /** Each piece, by a key that stays the same while it does. */
  readonly pieces = new Map<string, BuiltPiece>();
  readonly levels: Length[];
  readonly #floors: Boxed[];
  readonly #footings: Boxed[];

  /** Pieces that were in the `last` landscape are not built again. */
  constructor(
    field: Pick<Battlefield, 'size' | 'has_heights' | 'statures'> &
      Partial<Pick<Battlefield, 'has_open_forests'>>,
    terrain: Terrain[],
    ruins: Terrain[] = [],
    last?: Landscape,
  ) {
    const { size, has_heights, statures } = field;
    const waters = terrain.filter(({ kind }) => kind === 'water').map(({ shape }) => shape);
    for (const piece of [...terrain, ...ruins]) {
      const ruined = ruins.includes(piece);
      const key = JSON.stringify([piece, ruined]);
      // A forest that men walk into is drawn as trees, whether or not heights count.
      const isSheer = has_heights && !(piece.kind === 'forest' && field.has_open_forests);
      const parts =
        last?.pieces.get(key)?.parts ??
        (ruined ? ruinKit(piece, size) : kitOf(piece, size, isSheer, waters));
      // Marks run over whatever is walked on, and behind everything else.
      const isGround =
        ruined || (parts.levels.length > 0 && piece.height < (statures?.standing.eye ?? Infinity));
      this.pieces.set(key, { piece, parts, isGround });
    }
    const built = [...this.pieces.values()];
    const footings = built.flatMap(({ parts }) => parts.levels);
    this.#floors = indexed(built.flatMap(({ parts, isGround }) => (isGround ? parts.levels : [])));
    this.#footings = indexed(
      has_heights ? footings : footings.map((it) => ({ ...it, shape: shrunk(it.shape, -TOEHOLD) })),
    );
    this.levels = [...new Set(this.#floors.map(({ height }) => height))];
  }

  readonly floorAt = (at: Point) => heightAt(this.#floors, at);

  readonly footingAt = (at: Point) => heightAt(this.#footings, at);
}
