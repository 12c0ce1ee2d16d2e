import type { FigureId, Mark, Point, Tone } from '../../api/types';
import { distance } from '../geometry';
import { type Man, manAt, onTable } from '../men';
import { extremes } from '../shapes';

export const TONES: Record<Tone, string> = {
  plain: '#ffffff',
  faint: '#f6f3df',
  good: '#fff7ae',
  warning: '#ffa928',
  bad: '#f0352b',
};

export function marksOf<T extends Mark['type']>(marks: Mark[], type: T) {
  return marks.filter((mark): mark is Extract<Mark, { type: T }> => mark.type === type);
}

/** The men as their ghosts stand. */
export function ghostsOf(marks: Mark[], men: Man[]): Man[] {
  return marksOf(marks, 'ghost').flatMap(({ figure, at, facing, pose }) => {
    const man = men[figure];
    return man ? { ...man, at, facing: facing ?? man.facing, pose: pose ?? man.pose } : [];
  });
}

/** The men who have ghosts, if they would hide any: a unit that re-forms stands on its own preview. */
export function inTheWay(marks: Mark[], men: Man[]): FigureId[] {
  const ghosts = marksOf(marks, 'ghost');
  const haunted = ghosts.flatMap(({ figure }) => men[figure] ?? []).filter(onTable);
  const hides = (man: Man) => ghosts.some(({ at }) => distance(at, man.at) < man.radius);
  return haunted.some(hides) ? haunted.map(({ id }) => id) : [];
}

/** The men from whom shots and missiles are flying. */
export function firersOf(marks: Mark[], men: Man[]): FigureId[] {
  const shots = [...marksOf(marks, 'shot'), ...marksOf(marks, 'ball')];
  return shots.flatMap(({ from }) => manAt(men, from, 0)?.id ?? []);
}

/** The points that must be in view for a mark to be understood. */
export function pointsOf(mark: Mark, men: Man[]): Point[] {
  switch (mark.type) {
    case 'path':
      return mark.points;
    case 'line':
    case 'shot':
      return [mark.from, mark.to];
    case 'ball':
      return [mark.from, mark.lands, mark.stops];
    case 'glow':
      return extremes({ type: 'disc', at: mark.at, radius: mark.radius });
    case 'area':
      return extremes(mark.shape);
    case 'terrain':
      return extremes(mark.piece.shape);
    case 'ring':
    case 'sign':
      return men
        .filter(({ id, pose }) => id === mark.figure && pose !== 'boxed')
        .map(({ at }) => at);
    case 'badge':
      return [];
    default:
      return [mark.at];
  }
}
