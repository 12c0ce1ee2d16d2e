import { expect, test } from 'vitest';
import { shorten, withoutArmy } from './shorten';

test('long names that start alike still differ once they are cut', () => {
  expect(shorten('Baker squad', 11)).toBe('Baker squad');
  expect(shorten('Первый гвардейский отряд дедушки', 11)).toBe('Пер…дедушки');
  expect(shorten('Первый гвардейский отряд бабушки', 11)).toBe('Пер…бабушки');
  expect(shorten('Her Majesty’s Own Carpet Rangers', 18)).toBe('Her…Carpet Rangers');
  expect(shorten('Her Majesty’s Own Staircase Guards', 12)).toBe('Her…Guards');
  expect(shorten('🦖'.repeat(9), 4)).toBe('🦖…🦖🦖');
});

test('a long army’s name comes out of a label, and a short one stays', () => {
  const sides = [{ name: 'Tan' }, { name: 'Grumpy Socks' }, { name: 'Old Grumpy Socks' }];
  expect(withoutArmy("Charge Old Grumpy Socks's Squad 1", sides)).toEqual({
    before: 'Charge ',
    side: 2,
    after: 'Squad 1',
  });
  expect(withoutArmy("Tan's Squad 1", sides)).toBeUndefined();
});
