import type { Look } from '../../art/sides';
import type { Mould } from '../mould';

export const [BLACK, WHITE, SKIN, BONE] = ['#24222b', '#fffaf0', '#f5bf98', '#f1ead2'];
export const [GOLD, SILVER, IRON] = ['#f2b526', '#c9d3de', '#4d535c'];
export const [WOOD, OAK, LEATHER] = ['#cf9550', '#7d4a20', '#5c3519'];
export const [SCARLET, FLAME, SPARK] = ['#dd2b20', '#ff7a1a', '#8cf0ff'];

/** What sets one side's toys apart: their colours, and which of two `fashion`s of hat they wear. */
export type Livery = Look['colours'] & { coat: string; fashion: 0 | 1; traits: string[] };

export type Model = {
  /** The radius of its base, where a man is 2 tall. */
  base: number;
  build(mould: Mould, livery: Livery): void;
  /** Its front matters, so its base has a point. */
  prow?: boolean;
};

/** The usual bases. */
export const [FOOT, HORSE, BIG, HUGE] = [0.56, 0.84, 1.12, 1.68];
