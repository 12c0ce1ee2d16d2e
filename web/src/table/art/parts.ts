// What figures are made of. They are drawn from above, facing up, on a base of radius 10.

import { circle } from '../svg';

/** A filled outline, or with `width` a rounded limb or barrel. */
export type Part = { d: string; paint: string; width?: number };

export const [PLASTIC, SHINE] = ['var(--body)', 'var(--helmet)'];
export const [STEEL, BRASS] = ['#33373a', '#ffd54a'];
export const [COAT, TRIM, DEEP] = ['var(--plastic)', 'var(--shine)', 'var(--deep)'];
export const [BLACK, WHITE, BLADE, BONE] = ['#23222a', '#fffaf0', '#e9f0f6', '#f4efdc'];
export const [WOOD, OAK, FLAME, SCARLET] = ['#d9a55e', '#8a5728', '#ff7a22', '#e0402c'];
export const [SKIN, MAIL] = ['#f5bf98', '#c3ccd4'];

export const shape = (d: string, paint: string): Part => ({ d, paint });
export const rod = (d: string, paint: string, width: number): Part => ({ d, paint, width });
export const limb = (d: string, width = 2.8): Part => ({ d, paint: PLASTIC, width });
export const steel = (d: string, width: number): Part => ({ d, paint: STEEL, width });
export const ball = (x: number, y: number, r: number, paint: string): Part => ({
  d: circle(x, y, r),
  paint,
});

/** `half` is given -1 for the left, and 1 for the right. */
export const mirrored = (half: (x: number) => Part[]) => [...half(-1), ...half(1)];

export function star(x: number, y: number, r: number, paint: string): Part {
  const points = Array.from({ length: 10 }, (_, point) => {
    const [out, angle] = [point % 2 ? 0.44 * r : r, (point * Math.PI) / 5];
    return `${(x + out * Math.sin(angle)).toFixed(2)} ${(y - out * Math.cos(angle)).toFixed(2)}`;
  });
  return shape(`M${points.join('L')}Z`, paint);
}
