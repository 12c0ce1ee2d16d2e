// Where the names of areas and things are written.

import type { AreaInfo } from '../../api/types';
import type { Camera, Pixel } from '../camera.svelte';
import { between, boxAround, clamp, plus } from '../geometry';
import { LONGEST_PLACE_NAME, type NamedThing } from '../places';
import { contains, course, extremes } from '../shapes';
import { shorten } from '../shorten';
import { hiddenBy, type Obstacle, type PixelBox, worth } from './room';

export type Nameplate = PixelBox & { text: string };

/** In pixels. Widths are guessed, as the tags' are. */
const HEIGHT = 16;
const widthOf = (text: string) => 8 + 7.5 * text.length;

/** Each takes the first of its places that hides nothing, and is left out if it has none. */
export function nameplatesOf(
  areas: AreaInfo[],
  things: NamedThing[],
  obstacles: Obstacle[],
  camera: Camera,
): Nameplate[] {
  const taken = [...obstacles];
  const isInView = ([x, y]: Pixel) =>
    x > 0 && x < camera.width && y > HEIGHT / 2 && y < camera.height - HEIGHT / 2;
  const plate = (name: string, pixelsFor: (width: number) => Pixel[]) => {
    const text = shorten(name, LONGEST_PLACE_NAME);
    const width = widthOf(text);
    const place = pixelsFor(width)
      .filter(isInView)
      .map(([x, y]): PixelBox => ({
        at: [clamp(x, width / 2, camera.width - width / 2), y],
        width,
        height: HEIGHT,
      }))
      .find((place) => hiddenBy(place, taken) === 0);
    if (!place) return [];
    taken.push(...worth(1, [place]));
    return { ...place, text };
  };
  return [
    ...things.flatMap(({ name, at }) => plate(name, (wide) => round(camera.toScreen(at), wide))),
    ...areas.flatMap((area) => plate(area.name, () => over(area, camera))),
  ];
}

/** Below a thing, then above it, then to its sides, and then further off. */
function round(foot: Pixel, width: number): Pixel[] {
  const aside = width / 2 + 16;
  const steps: Pixel[] = [
    [0, 14],
    [0, -34],
    [aside, -10],
    [-aside, -10],
    [0, 32],
    [0, -52],
    [0, 50],
    [0, -70],
  ];
  return steps.map((step) => plus(foot, step));
}

/** From an area's middle out to its rim, and then just clear of it. */
function over({ shape }: AreaInfo, camera: Camera): Pixel[] {
  const { middle } = boxAround(extremes(shape));
  const rim = course(shape);
  const inner = [0.5, 0.8].flatMap((share) => rim.map((at) => between(middle, at, share)));
  const inside = [middle, ...inner].filter((at) => contains(shape, at));
  const box = boxAround(extremes(shape).map((at) => camera.toScreen(at)));
  return [
    ...[...inside, ...rim].map((at) => camera.toScreen(camera.onTable(at))),
    [box.middle[0], box.least[1] - HEIGHT],
    [box.middle[0], box.most[1] + HEIGHT],
  ];
}
