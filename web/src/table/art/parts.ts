// What figures are made of. They are drawn from above, facing up, on a base of radius 10.

import { circle } from '../svg';

/** A filled outline, or with `width` a rounded limb or barrel. */
export type Part = { d: string; paint: string; width?: number };

export const [PLASTIC, SHINE] = ['var(--body)', 'var(--helmet)'];
export const [STEEL, BRASS] = ['#33373a', '#ffd54a'];

export const rod = (d: string, paint: string, width: number): Part => ({ d, paint, width });
export const limb = (d: string, width = 2.8): Part => ({ d, paint: PLASTIC, width });
export const steel = (d: string, width: number): Part => ({ d, paint: STEEL, width });
export const ball = (x: number, y: number, r: number, paint: string): Part => ({
  d: circle(x, y, r),
  paint,
});
