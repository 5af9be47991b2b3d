import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  aimVelocity,
  distance,
  interceptTime,
  leadVelocity,
  length,
  move,
  ORIGIN,
  scale,
  subtract,
  TAU,
  velocityAlong,
} from '~/sim/index.ts';
import { near } from './close.ts';

const OFFSET = { x: 40, y: 0 };
const RUNS = { numRuns: 5000 };
const fraction = fc.nat(1e6).map((n) => n / 1e6);
const angle = fraction.map((part) => part * TAU);
const powerOfTen = (least, most) => fraction.map((part) => 10 ** (least + part * (most - least)));
const offsets = fc.tuple(angle, powerOfTen(-9, 9)).map(([way, size]) => velocityAlong(way, size));
const speeds = powerOfTen(-3, 9);
/** The target's speed ÷ the shot's: still, equal, all but equal, or anything. */
const ratios = fc.oneof(
  fc.constantFrom(0, 1, 1 - 1e-12, 1 + 1e-12),
  powerOfTen(-1, 1),
  powerOfTen(-6, 6),
);

test.each([
  [0, 30, 50, 1],
  [-40, 30, 50, 0.5],
  [50, 0, 50, null],
  [0, 60, 50, null],
  [60, 0, 50, null],
  [0, 50, 50, null],
  [-70, 0, 30, 0.4],
  [0, 0, 50, 0.8],
  [0, 0, 0, null],
])('a target at (40, 0) moving at (%d, %d), with speed %d, is met at %s', (x, y, speed, time) => {
  expect(interceptTime(OFFSET, { x, y }, speed)).toBe(time);
});

test('a target on the gun is met at once, however fast it is', () => {
  expect(interceptTime(ORIGIN, { x: 99, y: 0 }, 1)).toBe(0);
});

test('a returned intercept really hits, and nothing sooner could', async () => {
  const hits = (offset, way, ratio, speed) => {
    const velocity = velocityAlong(way, speed * ratio);
    const time = interceptTime(offset, velocity, speed);
    if (ratio < 0.999) expect(time).not.toBeNull();
    if (time === null) return;
    const shot = move(ORIGIN, leadVelocity(ORIGIN, offset, velocity, speed, 1), time);
    const size = length(offset) + speed * time;
    expect(distance(shot, move(offset, velocity, time)) / size).toBeLessThan(1e-7);
    for (const sooner of [0.1, 0.5, 0.9, 0.999].map((part) => part * time)) {
      expect(length(move(offset, velocity, sooner)) - speed * sooner).toBeGreaterThan(
        -1e-12 * size,
      );
    }
  };
  await fc.assert(fc.property(offsets, angle, ratios, speeds, hits), RUNS);
});

test('no intercept is refused that exists: a meeting arranged in advance is found', async () => {
  const isFound = (offset, way, closing, speed) => {
    // Seen from the target, the shot comes straight at it, at `closing` times its own speed.
    const time = length(offset) / (speed * closing);
    const velocity = subtract(velocityAlong(way, speed), scale(offset, 1 / time));
    // A hair more speed keeps rounding from undoing a meeting that only just happens.
    const found = interceptTime(offset, velocity, speed * (1 + 1e-9));
    expect(found).not.toBeNull();
    expect(found / time).toBeLessThan(1 + 1e-6);
  };
  await fc.assert(fc.property(offsets, angle, powerOfTen(-3, 3), speeds, isFound), RUNS);
});

test('lead runs from a direct shot at 0 to the intercept at 1', () => {
  const from = { x: 5, y: 7 };
  const shot = (lead) => leadVelocity(from, { x: 45, y: 7 }, { x: 0, y: 30 }, 50, lead);
  expect(shot(0)).toEqual(near(50, 0));
  expect(shot(0.5)).toEqual(aimVelocity(ORIGIN, { x: 40, y: 15 }, 50));
  expect(shot(1)).toEqual(near(40, 30));
});

test('a target that cannot be caught gets a direct shot', () => {
  expect(leadVelocity(ORIGIN, OFFSET, { x: 0, y: 60 }, 50, 1)).toEqual(near(50, 0));
});

test('a target that only brushes the circle of reach is met there', () => {
  expect(interceptTime({ x: 3, y: 4 }, { x: 0, y: -5 }, 3)).toBe(1.25);
});
