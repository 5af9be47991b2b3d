import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  addBullet,
  createPool,
  directionOf,
  ORIGIN,
  scale,
  steerByProducts,
  toRadians,
  turnByProducts,
  turnLimit,
  turnToward,
} from '~/sim/index.ts';
import { near } from './close.ts';

const EAST = { x: 1, y: 0 };
const angle = (min, max) => fc.integer({ min, max }).map(toRadians);

test('a target on the bullet leaves its direction alone', () => {
  expect(turnByProducts(EAST, ORIGIN, 0.8, 0.6)).toEqual(EAST);
});

test('a target dead astern turns it the positive way', () => {
  expect(turnByProducts(EAST, { x: -5, y: 0 }, 0.8, 0.6)).toEqual(near(0.8, 0.6));
});

test('it turns as the angles do, and as the world’s pass does', async () => {
  const agrees = (heading, error, maxTurn, distance) => {
    const toTarget = scale(directionOf(heading + error), distance);
    const limit = turnLimit(maxTurn);
    const turned = turnByProducts(directionOf(heading), toTarget, limit.cos, limit.sin);
    const byAngles = directionOf(turnToward(heading, heading + error, maxTurn));
    expect(turned).toEqual(near(byAngles.x, byAngles.y));
    const pool = createPool();
    addBullet(pool, ORIGIN, directionOf(heading), 1);
    steerByProducts(pool, 0, toTarget.x, toTarget.y, limit);
    expect(turned).toEqual(near(pool.dirX[0], pool.dirY[0]));
  };
  const distance = fc.constantFrom(1e-9, 0.5, 300, 1e9);
  await fc.assert(fc.property(angle(-180, 180), angle(-179, 179), angle(0, 180), distance, agrees));
});
