import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  bezierPoint,
  followCurve,
  length,
  limitLength,
  move,
  ORIGIN,
  pullToward,
  snapHeading,
  steeringByCurve,
  steeringByForce,
  steeringBySnap,
  steerLimited,
} from '~/sim/index.ts';
import { near } from './close.ts';
import { anyMissile, anyPoint, between, flyAt, MISSILE, STEP } from './missile-setup.ts';

describe('a curve', () => {
  const curve = { start: ORIGIN, control: { x: 0, y: 4 }, end: { x: 8, y: 4 }, duration: 2 };

  test('runs from its start to its end, bending toward the control point', () => {
    const at = (progress) => bezierPoint(curve.start, curve.control, curve.end, progress);
    expect([0, 0.5, 1].map(at)).toEqual([near(0, 0), near(2, 3), near(8, 4)]);
  });

  test('ends on the target as it is now, and stays there', () => {
    expect(followCurve(curve, { x: 1, y: -3 }, 5)).toEqual(near(1, -3));
  });

  test('hits a target that moves at any speed, by the planned time', async () => {
    const arrives = (velocity) => {
      const targetAt = (time) => move(curve.end, velocity, time);
      expect(flyAt(null, steeringByCurve(curve), { targetAt }).hitTime).toBeLessThanOrEqual(
        2 + 1e-9,
      );
    };
    await fc.assert(fc.property(anyPoint, arrives));
  });
});

test('a missile leaves its curve at full speed, even if rounding leaves its age a hair short', () => {
  const curve = { start: ORIGIN, control: ORIGIN, end: ORIGIN, duration: 1 };
  const arrived = { ...MISSILE, age: 1 - 1e-15 };
  expect(steeringByCurve(curve)(arrived, ORIGIN, STEP)).toEqual(arrived);
});

describe('a snap', () => {
  test('leaves the heading alone out of range, and on the target', () => {
    expect(snapHeading(ORIGIN, 1, { x: 3, y: 4 }, 4.9)).toBe(1);
    expect(snapHeading(ORIGIN, 1, ORIGIN, 5)).toBe(1);
  });

  test('makes a U-turn in one step for a target behind', () => {
    expect(steeringBySnap(5)(MISSILE, { x: -5, y: 0 }, STEP).heading).toBe(Math.PI);
  });
});

test('snapping and limited turning never change the speed', async () => {
  const keepsSpeed = (missile, target, steer) => {
    const { states } = flyAt(target, steer, { missile, lifetime: 1 });
    expect(new Set(states.map(({ speed }) => speed))).toEqual(new Set([missile.speed]));
  };
  await fc.assert(
    fc.property(anyMissile, anyPoint, fc.constantFrom(steerLimited, steeringBySnap(5)), keepsSpeed),
  );
});

describe('a force', () => {
  const bullet = { position: ORIGIN, velocity: { x: 1, y: 4 } };
  const target = { x: 10, y: 0 };

  test('adds to the closing part, and damps only the sideways part', () => {
    const pull = { force: 2, damping: Math.LN2, maxSpeed: 10 };
    expect(pullToward(bullet, target, pull, 1)).toEqual(near(3, 2));
  });

  test('damps as much in two short steps as in one long one', () => {
    const pull = { force: 0, damping: 3, maxSpeed: 10 };
    const half = pullToward(bullet, target, pull, 0.05);
    const whole = pullToward(bullet, target, pull, 0.1);
    expect(pullToward({ ...bullet, velocity: half }, target, pull, 0.05)).toEqual(
      near(whole.x, whole.y),
    );
  });

  test('leaves a bullet that is on its target alone', () => {
    expect(pullToward(bullet, ORIGIN, { force: 5, damping: 1, maxSpeed: 9 }, STEP)).toEqual(
      bullet.velocity,
    );
  });

  test('leaves a missile that stands still pointing the way it did', () => {
    const steer = steeringByForce({ force: 0, damping: 0, maxSpeed: 9 });
    expect(steer({ ...MISSILE, heading: 1, speed: 0 }, target, STEP).heading).toBe(1);
  });

  test('never takes a missile past its top speed', async () => {
    const isLimited = (to, force, damping) => {
      const { states } = flyAt(to, steeringByForce({ force, damping, maxSpeed: 12 }), {
        lifetime: 2,
      });
      expect(Math.max(...states.map(({ speed }) => speed))).toBeLessThan(12 + 1e-9);
    };
    await fc.assert(fc.property(anyPoint, between(0, 50), between(0, 5), isLimited));
  });
});

test('limiting shortens a long arrow along its own line, and leaves a short one', () => {
  expect(limitLength({ x: 6, y: 8 }, 5)).toEqual(near(3, 4));
  expect(length(limitLength({ x: 0.3, y: 0.4 }, 5))).toBe(0.5);
  expect(limitLength(ORIGIN, 0)).toEqual(ORIGIN);
});
