import type { Look } from '../../art/sides';
import type { Mould } from '../mould';

export const [BLACK, WHITE, SKIN, BONE] = ['#24222b', '#fffaf0', '#f5bf98', '#f1ead2'];
export const [GOLD, SILVER, IRON] = ['#f2b526', '#c9d3de', '#4d535c'];
export const [WOOD, OAK, LEATHER] = ['#cf9550', '#7d4a20', '#5c3519'];
export const [SCARLET, FLAME, SPARK] = ['#dd2b20', '#ff7a1a', '#8cf0ff'];

/** The finish of every toy. */
export const GLOSS = { vertexColors: true, specular: '#949494', shininess: 64 };

/** What sets one side's toys apart: their colours, and which of two `fashion`s of hat they wear. */
export type Livery = Look['colours'] & { coat: string; fashion: 0 | 1; traits: string[] };

export type Build = (mould: Mould, livery: Livery) => void;

export type Model = {
  /** The radius of its base, where a man is 2 tall. */
  base: number;
  build: Build;
  /** Lying on its front. A toy that cannot is dug in behind sandbags. */
  prone?: Build;
  /** A rider without his horse. */
  dismounted?: Build;
  /** The degrees by which it is turned on its base, which a portrait undoes. */
  askew?: number;
  /** Its front matters, so its base has a point. */
  prow?: boolean;
};

/** The usual bases. */
export const [FOOT, HORSE, BIG, HUGE] = [0.56, 0.84, 1.12, 1.68];
