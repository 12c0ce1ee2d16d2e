// Every picture's model: the books' figures, and one for each file in `models/`.

import { byFileName } from '../../art/byFileName';
import { row } from '../mould';
import { MEDIEVAL } from './medieval';
import { FOOT, type Model } from './paints';
import { PLASTIC } from './plastic';
import { SIEGE } from './siege';
import { TIN } from './tin';

export const MODELS = new Map([
  ...Object.entries({ ...PLASTIC, ...TIN, ...MEDIEVAL, ...SIEGE }),
  ...byFileName(import.meta.glob<Model>('./models/*.ts', { eager: true, import: 'default' })),
]);

const PAWN: Model = {
  base: FOOT,
  build: (m, { coat }) =>
    m
      .paint(coat)
      .spun(row([0.44, 0], [0.4, 0.3], [0.16, 1.2], [0.3, 1.3], [0, 1.4]))
      .ball([0, 1.62, 0], 0.3),
};

export const modelOf = (kind: string): Model => MODELS.get(kind) ?? PAWN;
