// Folding events into a scene, exactly as `Scene::apply` does on the server.

import type { Change, Event, Placement, Scene, Stand, Token } from '../api/types';
import { along } from './geometry';

export function emptyScene(figures: number): Scene {
  const boxed = (): Stand => ({ at: [0, 0], facing: 0, pose: 'boxed' });
  return {
    clock: { turn: 0, phase: '' },
    placement: { figures: Array.from({ length: figures }, boxed), props: [] },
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

function changed({ figures, props }: Placement, change: Change): Placement {
  if (change.type === 'prop') {
    return { figures, props: [...props.filter(({ id }) => id !== change.prop.id), change.prop] };
  }
  const stand = figures[change.figure];
  return { figures: stand ? figures.with(change.figure, moved(stand, change)) : figures, props };
}

function moved(stand: Stand, change: Exclude<Change, { type: 'prop' }>): Stand {
  switch (change.type) {
    case 'place':
      return { at: change.at, facing: change.facing, pose: 'standing' };
    case 'walk':
      return { ...stand, at: change.path.at(-1) ?? stand.at, facing: change.facing };
    case 'face':
      return { ...stand, facing: change.facing };
    case 'pose':
      return { ...stand, pose: change.pose };
  }
}
