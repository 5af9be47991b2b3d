// Moving and nothing else, for bullets whose forecasts stand in for the checks.

import { WORLD_STEP } from './limits.ts';
import type { Batch } from './motion.ts';
import { type BulletPool, hasOneSpeed } from './pool.ts';
import { INDEX_BITS, viewOf } from './views.ts';

const BYTES = 8;

function advanceEach(pool: BulletPool, start: number, end: number): void {
  const { x, y, dirX, dirY, speed } = pool;
  for (let i = start; i < end; i++) {
    const travel = speed[i]! * WORLD_STEP;
    x[i]! += dirX[i]! * travel;
    y[i]! += dirY[i]! * travel;
  }
}

function addScaled(to: DataView, from: DataView, at: number, scale: number): void {
  to.setFloat64(at, to.getFloat64(at, true) + from.getFloat64(at, true) * scale, true);
}

/** The same for bullets of one speed, four at a time: the loop's upkeep costs as much as a bullet. */
function advanceAlike(pool: BulletPool, start: number, end: number): void {
  const x = viewOf(pool.x);
  const y = viewOf(pool.y);
  const dirX = viewOf(pool.dirX);
  const dirY = viewOf(pool.dirY);
  const travel = pool.topSpeed * WORLD_STEP;
  const endByte = (end & INDEX_BITS) * BYTES;
  for (let at = (start & INDEX_BITS) * BYTES; at < endByte; at += 4 * BYTES) {
    addScaled(x, dirX, at, travel);
    addScaled(y, dirY, at, travel);
    addScaled(x, dirX, at + BYTES, travel);
    addScaled(y, dirY, at + BYTES, travel);
    addScaled(x, dirX, at + 2 * BYTES, travel);
    addScaled(y, dirY, at + 2 * BYTES, travel);
    addScaled(x, dirX, at + 3 * BYTES, travel);
    addScaled(y, dirY, at + 3 * BYTES, travel);
  }
}

/** Moves each bullet of a batch by one step. */
export function advance({ pool, start, end }: Batch): void {
  const alike = hasOneSpeed(pool) ? (end - start) & ~3 : 0;
  if (alike > 0) advanceAlike(pool, start, start + alike);
  advanceEach(pool, start + alike, end);
}
