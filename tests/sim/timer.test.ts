import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { tickTimer } from '~/sim/index.ts';
import { evenFrames, shotTimes } from './frames.ts';

/** Whole milliseconds, so that shots often fall exactly on the end of a frame. */
const milliseconds = (min, max) => fc.integer({ min, max }).map((count) => count / 1000);
const anyFrames = fc.array(milliseconds(0, 250), { minLength: 1, maxLength: 60 });

test('a frame shorter than the interval only saves up time', () => {
  expect(tickTimer(0.25, 1, 0.5)).toEqual({ waited: 0.75, lateness: [] });
});

test('a long frame fires every shot that came due, the earliest first', () => {
  expect(tickTimer(0, 0.25, 0.875)).toEqual({ waited: 0.125, lateness: [0.625, 0.375, 0.125] });
});

test.each([30, 60, 144])('a 0.07 s timer fires 857 shots a minute at %i Hz', (rate) => {
  expect(shotTimes(tickTimer, 0.07, evenFrames(rate, 60))).toHaveLength(857);
});

test('rounding does not put a shot off: six frames at 60 Hz are 0.1 s', () => {
  expect(shotTimes(tickTimer, 0.1, evenFrames(60, 0.1))).toHaveLength(1);
});

test('the number of shots does not depend on how time is cut into frames', async () => {
  await fc.assert(
    fc.property(milliseconds(1, 500), anyFrames, (interval, frames) => {
      const total = frames.reduce((sum, dt) => sum + dt, 0);
      const owed = Math.floor(Math.round(total * 1000) / Math.round(interval * 1000));
      expect(shotTimes(tickTimer, interval, frames)).toHaveLength(owed);
      expect(shotTimes(tickTimer, interval, [total])).toHaveLength(owed);
    }),
  );
});

test('lateness dates each shot to a whole number of intervals, whatever the frames', async () => {
  await fc.assert(
    fc.property(milliseconds(20, 500), anyFrames, (interval, frames) => {
      for (const [index, time] of shotTimes(tickTimer, interval, frames).entries()) {
        expect(time).toBeCloseTo((index + 1) * interval, 8);
      }
    }),
  );
});

test('a shot that rounding leaves a hair early is not dated to the future', () => {
  expect(tickTimer(0.7, 0.8, 0.1).lateness).toEqual([0]);
});
