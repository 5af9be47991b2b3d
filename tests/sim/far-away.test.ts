// Results hold for coordinates within ±1e9, where neighbouring numbers are about 1e-7 apart.
import { describe, expect, test } from 'vitest';
import {
  add,
  aimVelocity,
  bearing,
  leadVelocity,
  nearestInRange,
  pointOnCircle,
  ringPositions,
  steerLimited,
  subtract,
  sweptHit,
} from '~/sim/index.ts';
import { near } from './close.ts';
import { enemyAt, flyAt, MISSILE } from './missile-setup.ts';

const FAR = 1e9 - 100.1;

describe.each([
  [FAR, FAR],
  [-FAR, FAR],
  [0, -FAR],
])('a scene moved to (%d, %d)', (x, y) => {
  const corner = { x, y };
  const at = (right, up) => add(corner, { x: right, y: up });

  test('has the same ring', () => {
    expect(subtract(pointOnCircle(corner, 2, Math.PI / 2), corner)).toEqual(near(0, 2, 6));
    expect(subtract(ringPositions(corner, 2, 12)[1], corner)).toEqual(near(Math.sqrt(3), 1, 6));
  });

  test('has the same aimed and leading shots', () => {
    expect(aimVelocity(corner, at(0.3, 0.4), 5)).toEqual(near(3, 4, 5));
    expect(bearing(corner, at(-0.3, 0.3))).toBeCloseTo(0.75 * Math.PI, 5);
    expect(leadVelocity(corner, at(40, 0), { x: 0, y: 30 }, 50, 1)).toEqual(near(40, 30, 5));
  });

  test('has the same swept hits and misses', () => {
    expect(sweptHit(corner, at(12, 16), at(6, 8), 6)).toBeCloseTo(0.2, 6);
    expect(sweptHit(corner, at(20, 0), at(10, 6.001), 6)).toBeNull();
  });

  test('has the same choice of target, and the same chase', () => {
    expect(nearestInRange(corner, [enemyAt(x + 4.001, y), enemyAt(x, y - 4)], 5)).toBe(1);
    const missile = { ...MISSILE, position: corner };
    expect(flyAt(at(0, 12), steerLimited, { missile }).hitTime).toBeCloseTo(1.6, 9);
  });
});
