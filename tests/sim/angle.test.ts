import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  angleDifference,
  bearing,
  clamp,
  directionOf,
  ORIGIN,
  scale,
  toDegrees,
  toRadians,
  turnToward,
  wrapAngle,
} from '~/sim/index.ts';
import { near } from './close.ts';

/** Radians within three turns, often a multiple of 45°, where the seams and ties are. */
const angle = fc.oneof(
  fc.integer({ min: -24, max: 24 }).map((eighths) => toRadians(eighths * 45)),
  fc.integer({ min: -1.08e6, max: 1.08e6 }).map((thousandths) => toRadians(thousandths / 1000)),
);
const limit = fc.nat(4000).map((tenths) => toRadians(tenths / 10));
/** The angle between two directions, found without wrapping. */
const between = (a, b) => Math.abs(Math.atan2(Math.sin(b - a), Math.cos(b - a)));

test('half a turn is 180° and π', () => {
  expect([toRadians(180), toDegrees(Math.PI)]).toEqual([Math.PI, 180]);
});

test('clamping holds a value between its bounds', () => {
  expect([-5, 1, 5].map((value) => clamp(value, -2, 3))).toEqual([-2, 1, 3]);
});

test('the bearing undoes directionOf, at any distance from 1e-9 to 1e9', async () => {
  const undoes = (direction, power) => {
    const found = bearing(ORIGIN, scale(directionOf(direction), 10 ** power));
    expect(between(found, direction)).toBeLessThan(1e-12);
  };
  await fc.assert(fc.property(angle, fc.integer({ min: -9, max: 9 }), undoes));
});

test('the bearing to the same point is the fallback', () => {
  expect(bearing({ x: 2, y: 3 }, { x: 2, y: 3 }, 1.5)).toBe(1.5);
});

test('a wrapped angle is above −π, at most π, and points the same way', async () => {
  const wraps = (raw) => {
    const { x, y } = directionOf(raw);
    expect(wrapAngle(raw)).toBeGreaterThan(-Math.PI);
    expect(wrapAngle(raw)).toBeLessThanOrEqual(Math.PI);
    expect(directionOf(wrapAngle(raw))).toEqual(near(x, y));
  };
  await fc.assert(fc.property(angle, wraps));
});

test('from 350° to 10° is +20°, and back is −20°', () => {
  expect(toDegrees(angleDifference(toRadians(350), toRadians(10)))).toBeCloseTo(20, 9);
  expect(toDegrees(angleDifference(toRadians(10), toRadians(350)))).toBeCloseTo(-20, 9);
});

test('an error of exactly half a turn turns the positive way', () => {
  expect([wrapAngle(Math.PI), wrapAngle(-Math.PI)]).toEqual([Math.PI, Math.PI]);
  expect(turnToward(0, -Math.PI, 0.1)).toBe(0.1);
  expect(turnToward(Math.PI / 2, -Math.PI / 2, 0.1)).toBe(Math.PI / 2 + 0.1);
});

test('a turn is never more than allowed, and its result is wrapped', async () => {
  const isLimited = (heading, desired, maxTurn) => {
    const turned = turnToward(heading, desired, maxTurn);
    expect(between(heading, turned)).toBeLessThanOrEqual(maxTurn + 1e-12);
    expect(wrapAngle(turned)).toBe(turned);
  };
  await fc.assert(fc.property(angle, angle, limit, isLimited));
});

test('a turn takes all it may off the error: never the long way, and no overshoot', async () => {
  const closes = (heading, desired, maxTurn) => {
    const left = between(turnToward(heading, desired, maxTurn), desired);
    expect(left).toBeCloseTo(Math.max(between(heading, desired) - maxTurn, 0), 10);
  };
  await fc.assert(fc.property(angle, angle, limit, closes));
});

test('a target exactly above, below or to either side has a bearing, not the fallback', () => {
  const targets = [
    { x: 0, y: 1 },
    { x: 0, y: -1 },
    { x: 1, y: 0 },
    { x: -1, y: 0 },
  ];
  expect(targets.map((target) => toDegrees(bearing(ORIGIN, target, 1)))).toEqual([90, -90, 0, 180]);
});
