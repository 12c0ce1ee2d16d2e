// Folding events into a scene, exactly as `Scene::apply` does on the server.

import type { Change, Event, FigureId, Placement, Scene, Stand, Token } from '../api/types';
import { along } from './geometry';

export const BOXED: Stand = { at: [0, 0], facing: 0, pose: 'boxed', markers: 0, captor: null };

/** A figure that is set down again keeps only his wounds. */
const FRESH = { pose: 'standing', markers: 0, captor: null } as const;

export function emptyScene(figures: number): Scene {
  return {
    clock: { turn: 0, phase: '' },
    placement: {
      figures: Array.from({ length: figures }, () => BOXED),
      props: [],
      terrain: [],
      breached: [],
    },
    tokens: [],
  };
}

export function after(before: Scene, event: Event): Scene {
  const scene = event.restore ?? before;
  return {
    clock: event.clock ?? scene.clock,
    placement: event.changes.reduce(changed, scene.placement),
    tokens: withTokens(event.sweep ? [] : scene.tokens, event.tokens),
  };
}

/** The scene while the event is under way: its walkers have set out, and nobody has yet fallen. */
export function during(before: Scene, event: Event, share: number): Scene {
  if (!event.changes.some(({ type }) => type === 'walk')) return before;
  const figures = [...before.placement.figures];
  for (const change of event.changes) {
    if (change.type !== 'walk') continue;
    const stand = figures[change.figure];
    if (stand) figures[change.figure] = { ...stand, ...along(change.path, share) };
  }
  return { ...before, placement: { ...before.placement, figures } };
}

export function withTokens(old: Token[], fresh: Token[]): Token[] {
  return [...old.filter((token) => !fresh.some(({ id }) => id === token.id)), ...fresh];
}

function changed(placement: Placement, change: Change): Placement {
  const { figures, props, terrain, breached } = placement;
  if (change.type === 'breach') return { ...placement, breached: [...breached, change.piece] };
  if (change.type === 'lay') return { ...placement, terrain: [...terrain, change.piece] };
  if (change.type === 'withdraw')
    return { ...placement, props: props.filter(({ id }) => id !== change.prop) };
  if (change.type === 'prop') {
    return {
      ...placement,
      props: [...props.filter(({ id }) => id !== change.prop.id), change.prop],
    };
  }
  const stand = figures[change.figure];
  return stand
    ? { ...placement, figures: figures.with(change.figure, moved(stand, change)) }
    : placement;
}

function moved(stand: Stand, change: Extract<Change, { figure: FigureId }>): Stand {
  switch (change.type) {
    case 'place':
      return { ...stand, ...FRESH, at: change.at, facing: change.facing };
    case 'walk':
      return { ...stand, at: change.path.at(-1) ?? stand.at, facing: change.facing };
    case 'face':
      return { ...stand, facing: change.facing };
    case 'pose':
      return { ...stand, pose: change.pose };
    case 'markers':
      return { ...stand, markers: change.markers };
    case 'wounds':
      return { ...stand, wounds: change.wounds };
    case 'capture':
      return { ...stand, captor: change.captor };
  }
}
