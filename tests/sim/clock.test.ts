import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { tickClock } from '~/sim/index.ts';

test('a frame of two and a half steps runs two, and banks the half', () => {
  expect(tickClock(0, 0.625, 0.25, 1)).toEqual({ steps: 2, banked: 0.125, blend: 0.5 });
});

test('a stall counts for no more than the cap', () => {
  expect(tickClock(0, 30, 1 / 60, 0.1).steps).toBe(6);
});

test('rounding does not lose a step: 0.3 s holds three of 0.1 s', () => {
  expect(tickClock(0, 0.3, 0.1, 1)).toMatchObject({ steps: 3, blend: 0 });
});

test('below the cap, the steps do not depend on how time is cut, and blend stays from 0 to 1', async () => {
  const frames = fc.array(fc.nat(100), { maxLength: 60 });
  await fc.assert(
    fc.property(fc.integer({ min: 1, max: 50 }), frames, (step, lengths) => {
      let banked = 0;
      let steps = 0;
      let total = 0;
      for (const length of lengths) {
        const tick = tickClock(banked, length / 1000, step / 1000, 0.1);
        banked = tick.banked;
        steps += tick.steps;
        total += length;
        expect(steps).toBe(Math.floor(total / step));
        expect(tick.blend).toBeCloseTo((total % step) / step, 8);
        expect(tick.blend).toBeGreaterThanOrEqual(0);
      }
    }),
  );
});
