import { expect, test } from 'vitest';
import { isOutside } from '~/sim/index.ts';

const field = { x: [-4, 6], y: [-1, 3] };

test.each([
  [-4.1, 0],
  [6.1, 0],
  [0, -1.1],
  [0, 3.1],
])('(%d, %d) is past an edge', (x, y) => {
  expect(isOutside({ x, y }, field)).toBe(true);
});

test.each([
  [-4, -1],
  [6, 3],
  [0, 0],
])('(%d, %d) is still in the field', (x, y) => {
  expect(isOutside({ x, y }, field)).toBe(false);
});
