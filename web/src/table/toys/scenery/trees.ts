import type { BufferGeometry } from 'three';
import { OAK } from '../figures/paints';
import { Mould, row, type XYZ } from '../mould';

const CLUMPS: [XYZ, number][] = [
  [[0, 0.78, 0], 0.22],
  [[0.14, 0.56, 0.05], 0.19],
  [[-0.12, 0.58, 0.11], 0.18],
  [[-0.03, 0.57, -0.15], 0.19],
];

function tree(crown: (m: Mould) => void): BufferGeometry {
  const m = new Mould(false);
  m.paint('#4c7f35').spun(row([0.17, 0], [0.15, 0.025], [0, 0.03]));
  m.paint(OAK).rod([0, 0, 0], [0, 0.5, 0], 0.05, 0.03);
  crown(m);
  return m.cast();
}

const fir = (colour: string) => (m: Mould) => {
  for (const tier of [0, 1, 2, 3]) {
    const [foot, radius] = [0.2 + 0.17 * tier, 0.29 - 0.055 * tier];
    m.paint(colour).rod([0, foot, 0], [0, foot + 0.29, 0], radius, tier < 3 ? 0.3 * radius : 0, 12);
  }
};

const oak = (colour: string) => (m: Mould) => {
  for (const [at, radius] of CLUMPS) m.paint(colour).ball(at, radius);
};

/** Model trees, each 1 tall. */
export const castTrees = () =>
  [fir('#1f8250'), fir('#2c9a48'), oak('#5fb23a'), oak('#3f9a3a')].map(tree);
