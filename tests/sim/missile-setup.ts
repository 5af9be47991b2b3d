// The missile that the homing, chase, orbit and targets lessons quote their numbers for.
import * as fc from 'fast-check';
import { fly } from '~/sim/demos/flight.ts';
import { ORIGIN, steerLimited, toRadians } from '~/sim/index.ts';

export const STEP = 1 / 60;
export const HIT_RADIUS = 0.25;

export const MISSILE = {
  position: ORIGIN,
  heading: 0,
  speed: 10,
  turnRate: toRadians(120),
  age: 0,
  cruiseSpeed: 10,
  escaping: false,
};

export function flyAt(target, steer = steerLimited, changes = {}) {
  const plan = { missile: MISSILE, dt: STEP, lifetime: 10, hitRadius: HIT_RADIUS };
  return fly({ ...plan, targetAt: () => target, steer, ...changes });
}

/** How many of 200 still targets on the missile's left are hit. */
export function hitsOf(steer, changes = {}) {
  const targets = Array.from({ length: 200 }, (_, i) => ({
    x: (i % 20) - 9.5,
    y: Math.floor(i / 20) + 0.5,
  }));
  return targets.filter((target) => flyAt(target, steer, changes).hitTime !== null).length;
}

/** Evenly spread, where fast-check's own doubles crowd round zero. */
export function between(min, max) {
  return fc.nat(100_000).map((i) => min + ((max - min) * i) / 100_000);
}

export const anyPoint = fc.record({ x: between(-15, 15), y: between(-15, 15) });

export const anyMissile = fc
  .record({
    heading: between(-3.14, 3.14),
    speed: between(4, 20),
    turnRate: between(toRadians(80), toRadians(360)),
  })
  .map((parts) => ({ ...MISSILE, ...parts, cruiseSpeed: parts.speed }));

export function enemyAt(x, y, changes = {}) {
  return { position: { x, y }, health: 1, priority: 1, targetable: true, ...changes };
}

export const SEEKER = { ...MISSILE, range: 5, grip: 1, rescan: 0, lock: null, lastScan: null };
