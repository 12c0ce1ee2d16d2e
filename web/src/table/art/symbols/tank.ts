import type { MapSymbol } from '../figures';
import {
  ball,
  COAT,
  DEEP,
  mirrored,
  PLASTIC,
  rod,
  shape,
  SHINE,
  star,
  STEEL,
  TRIM,
  WHITE,
} from '../parts';

export default {
  parts: [
    ...mirrored((x) => [
      shape(`M${3.6 * x}-8H${6.6 * x}V8H${3.6 * x}Z`, '#565c61'),
      shape(
        [-6.6, -5, -3.4, -1.8, -0.2, 1.4, 3, 4.6, 6.2]
          .map((y) => `M${3.6 * x} ${y}h${3 * x}`)
          .join(''),
        STEEL,
      ),
    ]),
    shape('M-3.4-7.4H3.4L4.5-5.4V7.4H-4.5V-5.4Z', PLASTIC),
    shape('M-2.8 5.5H2.8M-2.8 6.5H2.8', STEEL),
    rod('M0-3V-12', SHINE, 1.3),
    rod('M0-11.4V-12.6', STEEL, 1.8),
    shape('M-1.6-4.6H1.6V-2H-1.6Z', STEEL),
    shape('M-2-3.2H2Q4-2 3.9 1Q3.6 4.4 0 4.4T-3.9 1Q-4-2-2-3.2Z', SHINE),
    star(0, 0.7, 3, WHITE),
  ],
  profile: {
    across: 160,
    up: 100,
    parts: [
      rod('M96 31L150 26', COAT, 7),
      rod('M147 26.3L154 25.6', DEEP, 10),
      ball(68, 11, 7, TRIM),
      shape('M58 10Q58 0 68 0T79 10Z', COAT),
      shape('M36 50V32Q40 16 58 16H84Q102 18 106 50Z', COAT),
      star(70, 33, 11, WHITE),
      shape('M4 70L16 47H124L148 70Z', COAT),
      rod('M21 82H131', STEEL, 32),
      ...[22, 49, 76, 103, 130].flatMap((x) => [ball(x, 82, 12, COAT), ball(x, 82, 4, TRIM)]),
    ],
  },
} satisfies MapSymbol;
