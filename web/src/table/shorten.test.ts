import { expect, test } from 'vitest';
import { shorten } from './shorten';

test('long names that start alike still differ once they are cut', () => {
  expect(shorten('Baker squad', 11)).toBe('Baker squad');
  expect(shorten('Первый гвардейский отряд дедушки', 11)).toBe('Пер…дедушки');
  expect(shorten('Первый гвардейский отряд бабушки', 11)).toBe('Пер…бабушки');
  expect(shorten('Her Majesty’s Own Carpet Rangers', 18)).toBe('Her…Carpet Rangers');
  expect(shorten('Her Majesty’s Own Staircase Guards', 12)).toBe('Her…Guards');
  expect(shorten('🦖'.repeat(9), 4)).toBe('🦖…🦖🦖');
});
