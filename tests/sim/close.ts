import { expect } from 'vitest';

/** Matches a vector to `digits` decimals: `expect(v).toEqual(near(3, 4))`. */
export function near(x, y, digits = 9) {
  return { x: expect.closeTo(x, digits), y: expect.closeTo(y, digits) };
}
