import { clamp } from '../angle.ts';
import { TIME_SLACK } from '../timer.ts';
import { EDGE_X, EDGE_Y } from './limits.ts';
import { type NearMap, nearAt } from './near-map.ts';
import type { BulletSpec } from './pattern.ts';
import type { BulletPool } from './pool.ts';
import { rotateBullet } from './steer.ts';

/** Brings each bullet's speed toward the end speed. */
export function acceleratePass(pool: BulletPool, spec: BulletSpec, dt: number): void {
  const { count, speed, cruise } = pool;
  const { endSpeed } = spec;
  const most = spec.acceleration * dt;
  for (let i = 0; i < count; i++) {
    cruise[i]! += clamp(endSpeed - cruise[i]!, -most, most);
    speed[i] = cruise[i]!;
  }
  pool.topSpeed = Math.max(pool.topSpeed, endSpeed);
}

/** Turns each bullet by its steady curve. */
export function curvePass(pool: BulletPool, spec: BulletSpec, dt: number): void {
  const cos = Math.cos(spec.curve * dt);
  const sin = Math.sin(spec.curve * dt);
  for (let i = 0; i < pool.count; i++) rotateBullet(pool, i, cos, sin);
}

/** A bullet launched at or before the time that this returns has expired by `time`. */
export function expiryCutoff(spec: BulletSpec, time: number): number {
  return time - spec.lifetime + TIME_SLACK;
}

/** Whether a position is beyond the field's margin. */
export function isOutside(x: number, y: number): boolean {
  return Math.abs(x) > EDGE_X || Math.abs(y) > EDGE_Y;
}

/**
 * Moves each bullet. The few that are expired, outside or near a target need a closer look: it
 * writes their indices to `queue` in rising order, and returns how many there are.
 */
export function movePass(
  pool: BulletPool,
  dt: number,
  cutoff: number,
  near: NearMap,
  queue: Int32Array,
): number {
  const { count, x, y, dirX, dirY, speed, launched } = pool;
  let queued = 0;
  for (let i = 0; i < count; i++) {
    const travel = speed[i]! * dt;
    const newX = x[i]! + dirX[i]! * travel;
    const newY = y[i]! + dirY[i]! * travel;
    x[i] = newX;
    y[i] = newY;
    // Always writing, and moving on only when it counts, spares a branch that is hard to predict.
    queue[queued] = i;
    queued += launched[i]! <= cutoff || isOutside(newX, newY) ? 1 : nearAt(near, newX, newY);
  }
  return queued;
}
