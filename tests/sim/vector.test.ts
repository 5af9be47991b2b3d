import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  add,
  cross,
  distance,
  distanceSquared,
  dot,
  length,
  lerp,
  normalize,
  ORIGIN,
  scale,
  subtract,
} from '~/sim/index.ts';
import { near } from './close.ts';

const whole = fc.integer({ min: -1000, max: 1000 });
const point = fc.record({ x: whole, y: whole });

test('from (100, 200) to (130, 240) is (30, 40), 50 long, in the direction (0.6, 0.8)', () => {
  const [from, to] = [
    { x: 100, y: 200 },
    { x: 130, y: 240 },
  ];
  expect(subtract(to, from)).toEqual({ x: 30, y: 40 });
  expect([distance(from, to), distanceSquared(from, to)]).toEqual([50, 2500]);
  expect(normalize(subtract(to, from))).toEqual(near(0.6, 0.8));
});

test('following the arrow from one point to another arrives there', async () => {
  const arrives = (from, to) => {
    expect(add(from, subtract(to, from))).toEqual(to);
    expect([lerp(from, to, 0), lerp(from, to, 1)]).toEqual([from, to]);
    expect(distance(from, lerp(from, to, 0.25))).toBeCloseTo(distance(from, to) / 4, 9);
  };
  await fc.assert(fc.property(point, point, arrives));
});

test('normalizing keeps the direction and gives length 1, from 1e-9 to 1e9', async () => {
  const keeps = (x, y, power) => {
    const unit = normalize(scale({ x, y }, 10 ** power));
    expect(length(unit)).toBeCloseTo(1, 12);
    expect(scale(unit, length({ x, y }))).toEqual(near(x, y));
  };
  await fc.assert(
    fc.property(whole.filter(Boolean), whole, fc.integer({ min: -9, max: 6 }), keeps),
  );
});

test('the zero vector has no direction', () => {
  expect(normalize(ORIGIN)).toBeNull();
});

test('dot measures ahead, and cross measures to the left', () => {
  const [ahead, other] = [
    { x: 0, y: 2 },
    { x: -3, y: 4 },
  ];
  expect([dot(ahead, other), cross(ahead, other)]).toEqual([8, 6]);
});

test('an arrow only 1e-9 long still has a direction', () => {
  expect(normalize({ x: 0, y: -1e-9 })).toEqual(near(0, -1));
});
