// Where units' tags go, and what they are called on them.

import type { FieldUnit } from '../../api/types';
import type { Camera, Pixel } from '../camera.svelte';
import { boxAround } from '../geometry';
import { type Man, shownRadius } from '../men';

/** In pixels. Widths are guessed, because measuring them would lay the page out at every frame. */
const HEIGHT = 26;
export const tagWidth = (badges: number, name: string) =>
  24 * badges + (name ? 16 + 7.5 * name.length : 0);

/** "Able" for "Able squad", when all of the side's units end in that same word. */
export function shortName({ name, side }: FieldUnit, units: FieldUnit[]): string {
  const ending = /\s\S+$/.exec(name)?.[0];
  const comrades = units.filter((unit) => unit.side === side);
  const shared = ending && comrades.length > 1 && comrades.every((it) => it.name.endsWith(ending));
  return shared ? name.slice(0, -ending.length) : name;
}

/** Each tag goes behind its unit, where it is least in the way, and steps aside for earlier tags. */
export function arrange<T extends { men: Man[]; width: number }>(tags: T[], camera: Camera) {
  const placed: (T & { at: Pixel })[] = [];
  for (const tag of tags) {
    const [leader] = tag.men;
    if (!leader) continue;
    const { least, most, middle } = boxAround(tag.men.map(({ at }) => camera.toScreen(at)));
    const clear = shownRadius(leader, camera.scale) * camera.scale + 17;
    const [x, above, below] = [middle[0], least[1] - clear, most[1] + clear];
    const facesUp = Math.cos(((leader.facing + camera.turn) * Math.PI) / 180) > 0.1;
    const [behind, ahead] = facesUp ? [below, above] : [above, below];

    const inView = (y: number) => y > HEIGHT / 2 && y < camera.height - HEIGHT / 2;
    const isFree = (y: number) =>
      placed.every(
        ({ at, width }) =>
          Math.abs(at[1] - y) >= HEIGHT - 2 || Math.abs(at[0] - x) > (width + tag.width) / 2,
      );
    const further = behind + (facesUp ? HEIGHT : -HEIGHT);
    const y = [behind, further, ahead].filter(inView).find(isFree) ?? behind;
    placed.push({ ...tag, at: [x, y] });
  }
  return placed;
}
