import { expect, test } from 'vitest';
import { firstClause } from './wordings';

test('a prompt is cut at its first clause, and never inside a name', () => {
  const names = ['St. George, or else'];
  expect(firstClause('Give each squad an order: Move or Shoot.', [])).toBe(
    'Give each squad an order.',
  );
  expect(firstClause(`Tap where ${names[0]} should go, or an enemy to chase.`, names)).toBe(
    'Tap where St. George, or else should go.',
  );
  expect(firstClause('Choose a unit to move.', names)).toBe('Choose a unit to move.');
});
