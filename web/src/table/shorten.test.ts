import { expect, test } from 'vitest';
import { shorten } from './shorten';

test('long names that start alike still differ once they are cut', () => {
  expect(shorten('Baker squad', 11)).toBe('Baker squad');
  expect(shorten('Первый гвардейский отряд дедушки', 11)).toBe('Пер…дедушки');
  expect(shorten('Первый гвардейский отряд бабушки', 11)).toBe('Пер…бабушки');
  expect(shorten('🦖'.repeat(9), 4)).toBe('🦖…🦖🦖');
});
