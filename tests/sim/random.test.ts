import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { jitter, randomAt } from '~/sim/index.ts';

const DRAWS = 10_000;
const indices = Array.from({ length: DRAWS }, (_, i) => i);

test('a number lies from 0 up to 1, and does not depend on what was drawn before', async () => {
  const repeats = (seed, index) => {
    const first = randomAt(seed, index);
    randomAt(seed + 1, index + 1);
    expect(randomAt(seed, index)).toBe(first);
    expect(first >= 0 && first < 1).toBe(true);
  };
  await fc.assert(fc.property(fc.integer(), fc.nat(), repeats));
});

test.each([
  ['next index', (i) => [randomAt(0, i), randomAt(0, i + 1)]],
  ['next seed', (i) => [randomAt(1, i), randomAt(2, i)]],
])('a number and the one at the %s fill a square evenly', (_, pairAt) => {
  const cells = new Array(25).fill(0);
  for (const [x, y] of indices.map(pairAt)) cells[Math.floor(x * 5) * 5 + Math.floor(y * 5)]++;
  // 400 are expected in each, with a standard deviation of about 20.
  expect(cells.filter((count) => Math.abs(count - 400) > 80)).toEqual([]);
});

test('jitter reaches equally far both ways, and no further than its amount', () => {
  const nudges = indices.map((i) => jitter(7, i, 3));
  expect(Math.min(...nudges)).toBeCloseTo(-3, 1);
  expect(Math.max(...nudges)).toBeCloseTo(3, 1);
  expect(nudges.filter((nudge) => Math.abs(nudge) > 3)).toEqual([]);
  expect(nudges.reduce((sum, nudge) => sum + nudge) / DRAWS).toBeCloseTo(0, 1);
});

test('the sequences never change, since saved patterns and shared links replay from their seeds', () => {
  const draws = [randomAt(0, 0), randomAt(1, 0), randomAt(7, 1000)];
  expect(draws.map((draw) => draw * 2 ** 32)).toEqual([2462723854, 3067593767, 2878812147]);
});
