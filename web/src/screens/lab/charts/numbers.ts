// Numbers as the lab writes them.

import { percent } from '../../../widgets/percent';

export const between = ([least, most]: [number, number]) => `${percent(least)} to ${percent(most)}`;

export const signed = (value: number, places: number) =>
  value.toLocaleString('en', {
    signDisplay: 'exceptZero',
    minimumFractionDigits: places,
    maximumFractionDigits: places,
  });

export const battles = (count: number) =>
  `${count.toLocaleString('en')} ${count === 1 ? 'battle' : 'battles'}`;
