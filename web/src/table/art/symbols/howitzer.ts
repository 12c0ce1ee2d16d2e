import type { MapSymbol } from '../figures';
import { ball, BRASS, COAT, rod, SCARLET, shape, STEEL } from '../parts';
import { wheel } from '../profiles';
import { wheels } from '../tin';

const GUNMETAL = '#7c8794';

export default {
  parts: [
    rod('M-6-1H6', STEEL, 0.9),
    shape('M-3.8-3.6H3.8L3 8.6H-3ZM-1.6 3V6.8H1.6V3Z', COAT),
    wheels(5.8, -4.4, 2.4, 1.8),
    rod('M-7.3-1h.6M7.3-1h-.6', BRASS, 0.9),
    shape('M-2.9-5.4H2.9L2.6 1Q0 4.4-2.6 1Z', GUNMETAL),
    rod('M-2.5.2Q0 1.8 2.5.2', BRASS, 0.6),
    ball(0, -5.2, 3.4, BRASS),
    ball(0, -5.4, 2.3, '#111'),
    ...[4.8, 7].map((y) => ball(6.6 - y / 5, y, 1, SCARLET)),
  ],
  profile: {
    across: 130,
    up: 100,
    parts: [
      shape('M58 44L90 4L118 26L86 66Q62 74 58 44Z', GUNMETAL),
      rod('M90 4L118 26', BRASS, 6),
      shape('M2 99V88L62 50L72 36H90L96 72L26 99Z', COAT),
      ...wheel(80, 71, 28),
    ],
  },
} satisfies MapSymbol;
