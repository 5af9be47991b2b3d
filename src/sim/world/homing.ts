import type { TargetGrid } from './grid.ts';
import { WORLD_STEP } from './limits.ts';
import type { BulletSpec } from './pattern.ts';
import { type BulletPool, NO_TARGET } from './pool.ts';
import { steerByProducts, turnLimit } from './steer.ts';

/** A lock ends once its target is further than the root of this. */
function gripSquared(spec: BulletSpec): number {
  return (spec.range * spec.grip) ** 2;
}

/** Slows each locked bullet until its turning circle passes through its target. */
export function brakePass(pool: BulletPool, spec: BulletSpec, grid: TargetGrid): void {
  const { count, x, y, dirX, dirY, speed, cruise, lock } = pool;
  const halfRate = spec.turnRate / 2;
  const keepSquared = gripSquared(spec);
  for (let i = 0; i < count; i++) {
    const target = lock[i]!;
    speed[i] = cruise[i]!;
    if (target === NO_TARGET) continue;
    const toX = grid.x[target]! - x[i]!;
    const toY = grid.y[target]! - y[i]!;
    const squared = toX * toX + toY * toY;
    const behind = dirX[i]! * toX + dirY[i]! * toY < 0;
    // The distance times the sine of the error, which counts as 1 for a target behind.
    const aside = behind ? Math.sqrt(squared) : Math.abs(dirX[i]! * toY - dirY[i]! * toX);
    if (aside > 0 && squared <= keepSquared)
      speed[i] = Math.min(cruise[i]!, (halfRate * squared) / aside);
  }
}

/** Turns each bullet toward its target, unless the error is in the dead zone or the lock has slipped. */
export function steerPass(pool: BulletPool, spec: BulletSpec, grid: TargetGrid): void {
  const { count } = pool;
  const limit = turnLimit(spec.turnRate * WORLD_STEP);
  const keepSquared = gripSquared(spec);
  const hasDeadZone = spec.deadZone > 0;
  const deadCos = Math.cos(spec.deadZone);
  for (let i = 0; i < count; i++) {
    // Every array is read before any branch, so that the compiler finds it once, outside the loop.
    const target = pool.lock[i]!;
    const toX = grid.x[Math.max(target, 0)]! - pool.x[i]!;
    const toY = grid.y[Math.max(target, 0)]! - pool.y[i]!;
    const dot = pool.dirX[i]! * toX + pool.dirY[i]! * toY;
    const squared = toX * toX + toY * toY;
    if (target === NO_TARGET) continue;
    if (squared > keepSquared) pool.lock[i] = NO_TARGET;
    else if (!hasDeadZone || dot < deadCos * Math.sqrt(squared))
      steerByProducts(pool, i, toX, toY, limit);
  }
}
