import { expect, test } from 'vitest';
import { ORIGIN, touchOf } from '~/sim/index.ts';

test('a bullet hits up to the hit radius, then grazes up to the graze radius', () => {
  const touches = [0, 3, 3.1, 10, 10.1].map((x) => touchOf({ x, y: 0 }, ORIGIN, 3, 10));
  expect(touches).toEqual(['hit', 'hit', 'graze', 'graze', 'clear']);
});
