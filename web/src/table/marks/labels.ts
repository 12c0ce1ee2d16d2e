// Where the measures go that are written on the table: a move's length, a ring's name, a height.

import type { Mark, Measure, Point, Shape, Terrain, Tone } from '../../api/types';
import type { Camera, Pixel } from '../camera.svelte';
import { along, boxAround, distance, heightInWords, minus, plus, turned } from '../geometry';
import { extremes } from '../shapes';
import { CHEST } from './lay';
import { marksOf } from './marks';
import { type PixelBox, hiddenBy, type Obstacle, roomiest, worth } from './room';

export type Label = PixelBox & { text: string; tone: Tone };

/** In pixels. Widths are guessed, as the tags' are. */
const HEIGHT = 20;
/** Steps from what a label speaks of, in its own widths and heights, best first. */
const BESIDE: Pixel[] = [
  [0, -1.3],
  [0.85, 0],
  [-0.85, 0],
  [1, -1.3],
  [-1, -1.3],
  [0, 1.3],
  [0, -2.6],
  [1.3, 0],
  [-1.3, 0],
];
/** Degrees round a ring. */
const ROUND = [0, 30, -30, 60, -60, 90, -90, 120, -120, 150, -150, 180];
/** Micrometres by which rounding may have taken a label off its line. */
const SLACK = 10;

/** A faint label names a line, so it slides along that line, and is left out if it has no room. */
export function labelsOf(marks: Mark[], obstacles: Obstacle[], camera: Camera): Label[] {
  const taken = [...obstacles];
  const shapes = marksOf(marks, 'area').map(({ shape }) => shape);
  return marksOf(marks, 'label')
    .sort((a, b) => Number(a.tone === 'faint') - Number(b.tone === 'faint'))
    .flatMap(({ at, text, tone }) => {
      const width = 20 + 8 * text.length;
      const pixels =
        tone === 'faint'
          ? lineThrough(at, shapes).map((point) => camera.toScreen(point))
          : BESIDE.map(([x, y]) => plus(camera.toScreen(at, CHEST), [x * width, y * HEIGHT]));
      const seen = pixels.filter(([, y]) => y > HEIGHT / 2 && y < camera.height - HEIGHT / 2);
      const place = roomiest(
        seen.map((at) => ({ at, width, height: HEIGHT })),
        taken,
      );
      if (!place || (tone === 'faint' && hiddenBy(place, taken) > 0)) return [];
      taken.push(...worth(8, [place]));
      return { ...place, text, tone };
    });
}

/** A point, and then others on the edge of the area that it lies on. */
function lineThrough(at: Point, shapes: Shape[]): Point[] {
  for (const shape of shapes) {
    if (shape.type === 'disc' && Math.abs(distance(shape.at, at) - shape.radius) < SLACK)
      return ROUND.map((degrees) => plus(shape.at, turned(minus(at, shape.at), degrees)));
    if (shape.type !== 'polygon') continue;
    const corner = shape.corners.findIndex((corner) => distance(corner, at) < SLACK);
    // The next corners either way are as far as a fan's rim is sure to go.
    const near = [0, -1, 1, -2, 2].map((step) => shape.corners[corner + step]);
    if (corner >= 0) return near.filter((point) => point !== undefined);
  }
  return [at];
}

/** The pixels that a piece must span to carry its height. A thin one must show at both ends of it. */
const SPAN = { disc: 38, polygon: 38, strip: 80 };

/** Heights matter least, so each is written only where it hides nothing. */
export function heightsOf(
  terrain: Terrain[],
  measure: Measure,
  others: PixelBox[],
  camera: Camera,
) {
  const taken = worth(1, others);
  return terrain.flatMap(({ shape, height }) => {
    const { middle, span } = boxAround(extremes(shape));
    if (height === 0 || Math.max(...span) * camera.scale < SPAN[shape.type]) return [];
    const text = `↕${heightInWords(height, measure)}`;
    const points =
      shape.type === 'strip'
        ? [0.5, 0.25, 0.75].flatMap((share) => along(shape.line, share) ?? []).map(({ at }) => at)
        : [middle];
    const place = points
      .map((at): PixelBox => ({ at: camera.toScreen(at), width: 8 + 6 * text.length, height: 13 }))
      .find((place) => hiddenBy(place, taken) === 0);
    if (!place) return [];
    taken.push(...worth(1, [place]));
    return { ...place, text };
  });
}
