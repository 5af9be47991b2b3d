import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { distance, ORIGIN, steerLimited, stepMissile, toDegrees, toRadians } from '~/sim/index.ts';
import { near } from './close.ts';
import { MISSILE } from './missile-setup.ts';

const ABOVE = { x: 0, y: 6 };

test('120° a second is 2° in a sixtieth of a second', () => {
  expect(toDegrees(steerLimited(MISSILE, ABOVE, 1 / 60).heading)).toBeCloseTo(2, 9);
});

test('a missile steers before it moves', () => {
  const moved = stepMissile({ ...MISSILE, turnRate: toRadians(900) }, ABOVE, steerLimited, 0.1);
  expect(moved).toMatchObject({ position: near(0, 1), age: 0.1 });
});

test('a missile keeps its heading with no target, or exactly on its target', () => {
  for (const target of [null, ORIGIN]) {
    expect(stepMissile({ ...MISSILE, heading: 1 }, target, steerLimited, 0.1).heading).toBe(1);
  }
});

test('turning never changes how far a missile flies in a step', async () => {
  const coordinate = fc.integer({ min: -1e9, max: 1e9 });
  const keepsPace = (x, y, heading, turnRate) => {
    const missile = { ...MISSILE, heading: toRadians(heading), turnRate };
    expect(
      distance(ORIGIN, stepMissile(missile, { x, y }, steerLimited, 0.1).position),
    ).toBeCloseTo(1, 12);
  };
  await fc.assert(fc.property(coordinate, coordinate, fc.nat(360), fc.nat(50), keepsPace));
});
