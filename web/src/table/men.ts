import type {
  Battlefield,
  FigureInfo,
  FigureId,
  Length,
  Point,
  Scene,
  SideId,
  Stand,
} from '../api/types';
import { clamp, distance, nearest } from './geometry';
import { BOXED } from './scene';

/** A figure together with where he stands and whom he fights for. */
export type Man = FigureInfo & Stand & { id: FigureId; side: SideId };

/** An enemy's hidden figure has no kind until it has been seen. */
export const isUnknown = ({ kind }: FigureInfo) => kind === '';

/** The width of the smallest figure that is known, or else of a usual one. */
export function smallestBase({ figures }: Battlefield): Length {
  const radii = figures.filter((it) => !isUnknown(it)).map(({ radius }) => radius);
  return radii.length > 0 ? 2 * Math.min(...radii) : 25_000;
}

/** Every figure, by id, whether on the table or not. */
export function muster(field: Battlefield, scene: Scene): Man[] {
  return field.figures.map((figure, id) => {
    // After an undo the field forgets a unit before the scene has put it back in hiding.
    const stand = isUnknown(figure) ? BOXED : (scene.placement.figures[id] ?? BOXED);
    const side = stand.captor ?? field.units[figure.unit]?.side ?? 0;
    return { ...figure, ...stand, id, side };
  });
}

export const onTable = (man: Man) => man.pose !== 'boxed' && man.pose !== 'removed';

/** The man whose base is nearest to a point, if it is within `reach`. */
export function manAt(men: Man[], at: Point, reach: Length): Man | undefined {
  return nearest(men.filter(onTable), (man) => distance(man.at, at) - man.radius, reach);
}

const isLost = ({ pose }: Man) => pose === 'down' || pose === 'removed';

/** For a figure with several lives who is still in the fight, how many he has left. */
export const livesLeft = (man: Man): number | null =>
  man.lives > 1 && !isLost(man) ? man.lives - (man.wounds ?? 0) : null;

/** Any figure will do, even one that does not count towards its side's strength, such as a wagon. */
export const hasAnyLeft = (men: Man[], side: SideId): boolean =>
  men.some((man) => man.side === side && !isLost(man));

export function strength(men: Man[], side: SideId) {
  const own = men.filter((man) => man.side === side && man.counts);
  const lost = own.filter(isLost).length;
  return { all: own.length, lost, left: own.length - lost };
}

/** From afar a man is drawn larger than life, so that his kind, or at least his side, can be told. */
export function shownRadius({ radius }: Man, scale: number): Length {
  return Math.max(clamp(10 / scale, radius, radius * 1.15), Math.min(4.5 / scale, radius * 1.8));
}
