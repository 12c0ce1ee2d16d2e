import type { Edge, Point, SideId } from '../api/types';
import { boxAround } from '../table/geometry';
import { marksOf } from '../table/marks/marks';
import { extremes } from '../table/shapes';
import type { Battle } from './battle.svelte';

/** A place is beside an edge if it is this share of the table from the middle towards it. */
const BESIDE = 0.3;
const OPPOSITE = { south: 'north', north: 'south', east: 'west', west: 'east' } as const;

/** The edge at which a side sits: the scenario's, unless it has set out beside another. */
export function edgeOf(battle: Battle, side: SideId): Edge {
  const { sides, size } = battle.field;
  const [edge = 'south', home] = [sides[side]?.edge, homeOf(battle, side)];
  if (!home) return edge;
  const [east, north] = [home[0] / size.width - 0.5, home[1] / size.depth - 0.5];
  const towards = { east, west: -east, north, south: -north };
  // A corner is beside two edges, and sides most often swap ends.
  const likeliest: Edge[] = [edge, OPPOSITE[edge], 'south', 'north', 'east', 'west'];
  return likeliest.find((it) => towards[it] > BESIDE) ?? edge;
}

/** Where it is being asked to set out, or else where it did. */
function homeOf({ draft, scene, playback, field }: Battle, side: SideId): Point | undefined {
  if (scene.clock.turn === 0 && draft?.asked.side === side) {
    const [zone] = draft.offers.flatMap((it) =>
      it.unit === null ? [] : marksOf(it.marks, 'area'),
    );
    if (zone) return boxAround(extremes(zone.shape)).middle;
  }
  const opening = playback.told.findIndex(({ clock }) => clock && clock.turn > 0);
  const isOwn = (figure: number) => field.units[field.figures[figure]?.unit ?? -1]?.side === side;
  const places = playback.told
    .slice(0, opening < 0 ? undefined : opening)
    .flatMap(({ changes }) => changes)
    .flatMap((it) => (it.type === 'place' && isOwn(it.figure) ? [it.at] : []));
  return places.length > 0 ? boxAround(places).middle : undefined;
}
