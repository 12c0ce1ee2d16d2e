import type { MapSymbol } from '../figures';
import { ball, COAT, limb, rod, SCARLET, shape, WHITE } from '../parts';
import { HELMET } from '../profiles';

const cross = (x: number, y: number, arm: number, paint: string) =>
  shape(
    `M${x - arm / 2} ${y - 1.5 * arm}h${arm}v${arm}h${arm}v${arm}h${-arm}v${arm}h${-arm}v${-arm}h${-arm}v${-arm}h${arm}Z`,
    paint,
  );

export default {
  parts: [
    limb('M-5.5 3L-7-2L-4.6-6M5.5 3L7-2L4.6-6'),
    limb('M-4.6 3.4H4.6', 5.6),
    shape('M-6-13H6V-2.6H-6Z', SCARLET),
    cross(0, -7.8, 2.8, WHITE),
    ball(0, 3, 3.9, WHITE),
  ],
  gear: [
    { ...HELMET, paint: WHITE },
    rod('M21 31L27 42L37 46', COAT, 7),
    shape('M27 48H50V68H27Z', SCARLET),
    cross(38.5, 58, 5, WHITE),
  ],
} satisfies MapSymbol;
