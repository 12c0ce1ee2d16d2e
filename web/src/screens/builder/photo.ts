// A photo of the real table, to trace. It never leaves the browser.

import type { Point } from '../../api/types';

/** The pixels along a picture's longer side. */
const SHARPNESS = 1600;

export type Photo = { pixels: ImageData; url: string };

/** The table's corners in a photo, as shares of its width and height, clockwise from the north-west. */
export type Corners = [Point, Point, Point, Point];

function canvasOf(width: number, height: number): CanvasRenderingContext2D {
  const shrink = SHARPNESS / Math.max(width, height);
  const canvas = document.createElement('canvas');
  [canvas.width, canvas.height] = [Math.ceil(width * shrink), Math.ceil(height * shrink)];
  const context = canvas.getContext('2d');
  if (!context) throw new Error('This browser cannot draw pictures.');
  return context;
}

/** The page's security policy allows pictures at data: addresses, and not at blob: ones. */
const urlOf = ({ canvas }: CanvasRenderingContext2D) => canvas.toDataURL('image/jpeg', 0.85);

export async function photoOf(file: File): Promise<Photo> {
  const bitmap = await createImageBitmap(file);
  const context = canvasOf(bitmap.width, bitmap.height);
  const { width, height } = context.canvas;
  context.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  return { pixels: context.getImageData(0, 0, width, height), url: urlOf(context) };
}

/** Where each point of the table, as shares east and south, is seen in a picture taken at a slant. */
export function perspective([[x0, y0], [x1, y1], [x2, y2], [x3, y3]]: Corners) {
  const [skewX, skewY] = [x0 - x1 + x2 - x3, y0 - y1 + y2 - y3];
  const area = (x1 - x2) * (y3 - y2) - (x3 - x2) * (y1 - y2);
  // How much farther from the lens the east and south edges are than the west and north.
  const east = (skewX * (y3 - y2) - (x3 - x2) * skewY) / area;
  const south = ((x1 - x2) * skewY - skewX * (y1 - y2)) / area;
  return (u: number, v: number): Point => {
    const away = 1 + east * u + south * v;
    const [second, fourth, first] = [(1 + east) * u, (1 + south) * v, 1 - u - v];
    return [
      (x0 * first + x1 * second + x3 * fourth) / away,
      (y0 * first + y1 * second + y3 * fourth) / away,
    ];
  };
}

/** Whether they go clockwise round the outside of something. */
export function areInOrder(corners: Corners): boolean {
  return corners.every(([x, y], index) => {
    const [[ax, ay] = [x, y], [bx, by] = [x, y]] = [
      corners.at(index - 1),
      corners[(index + 1) % 4],
    ];
    return (x - ax) * (by - y) - (y - ay) * (bx - x) > 0;
  });
}

/** The part of a photo that is within the corners, as it would look from straight above. */
export function straightened({ pixels }: Photo, corners: Corners, size: Point): string {
  const [context, seen] = [canvasOf(...size), perspective(corners)];
  const { width, height } = context.canvas;
  const flat = context.createImageData(width, height);
  const [from, to] = [new Uint32Array(pixels.data.buffer), new Uint32Array(flat.data.buffer)];
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      const [x, y] = seen((column + 0.5) / width, (row + 0.5) / height);
      const source = Math.floor(y * pixels.height) * pixels.width + Math.floor(x * pixels.width);
      to[row * width + column] = from[source] ?? 0;
    }
  }
  context.putImageData(flat, 0, 0);
  return urlOf(context);
}
