import { expect, test } from 'vitest';
import {
  createWorld,
  NO_TARGET,
  ORIGIN,
  pointOnCircle,
  restoreWorld,
  snapshotWorld,
  WORLD_LIMITS,
} from '~/sim/index.ts';
import { oneShot, run } from './scenes.ts';

const VOLLEY = 180 * 12;

function ringOfTargets(distance, radius) {
  return Array.from({ length: WORLD_LIMITS.targets }, (_, index) => ({
    ...pointOnCircle(ORIGIN, distance, index),
    radius,
  }));
}

function pile(volleys, bullet) {
  const still = { speed: 0, size: 1, ...bullet };
  return Array(volleys).fill(oneShot(still, { count: 180, stack: 12, stackGap: 0 }));
}

function countLocked({ emitters }) {
  const locks = emitters.flatMap(({ pools: [pool] }) => [...pool.lock.subarray(0, pool.count)]);
  return locks.filter((lock) => lock !== NO_TARGET).length;
}

test('searches past the limit on checks wait for a later step, and no bullet is lost', () => {
  const emitters = pile(12, { turnRate: 1, range: 1200, rescan: 5 });
  const world = run(createWorld({ emitters, targets: ringOfTargets(590, 1) }), 2);
  expect(countLocked(world)).toBe(WORLD_LIMITS.checksPerStep / WORLD_LIMITS.targets);
  expect(countLocked(run(world, 2))).toBe(world.live);
  expect(world.live).toBe(WORLD_LIMITS.spawnsPerStep);
});

test('bullets that cannot be tested for hits within the limit are dropped, the same way each time', () => {
  const world = run(createWorld({ emitters: pile(6), targets: ringOfTargets(15.01, 14) }), 1);
  expect(world.live).toBe(10_162);
  expect([world.hits, world.dropped]).toEqual([0, 6 * VOLLEY - world.live]);
  const restored = restoreWorld(snapshotWorld(world));
  expect([run(world, 1).live, run(restored, 1).live]).toEqual([10_162, 10_162]);
});
