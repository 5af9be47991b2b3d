import type { TargetGrid } from './grid.ts';
import type { BulletSpec } from './pattern.ts';
import { type BulletPool, NO_TARGET } from './pool.ts';

/** The most that a bullet may turn in one step, as the cosine and sine of that angle. */
export type TurnLimit = { readonly cos: number; readonly sin: number };

/** The limit for `maxTurn` radians: all the trigonometry that a whole pool needs in a step. */
export function turnLimit(maxTurn: number): TurnLimit {
  const angle = Math.min(maxTurn, Math.PI);
  return { cos: Math.cos(angle), sin: Math.sin(angle) };
}

/** Turns bullet `i` by the angle that has this cosine and sine. */
export function rotateBullet(pool: BulletPool, i: number, cos: number, sin: number): void {
  const dirX = pool.dirX[i]!;
  const dirY = pool.dirY[i]!;
  pool.dirX[i] = dirX * cos - dirY * sin;
  pool.dirY[i] = dirX * sin + dirY * cos;
}

/** Turns bullet `i` toward a target that is (`toX`, `toY`) away, by dot and cross products. */
export function steerByProducts(
  pool: BulletPool,
  i: number,
  toX: number,
  toY: number,
  limit: TurnLimit,
): void {
  const distance = Math.sqrt(toX * toX + toY * toY);
  if (distance === 0) return;
  const dot = pool.dirX[i]! * toX + pool.dirY[i]! * toY;
  const cross = pool.dirX[i]! * toY - pool.dirY[i]! * toX;
  if (dot >= limit.cos * distance) {
    // Within one turn: face the target.
    pool.dirX[i] = toX / distance;
    pool.dirY[i] = toY / distance;
  } else {
    const side = 2 * Number(cross >= 0) - 1;
    rotateBullet(pool, i, limit.cos, side * limit.sin);
  }
}

/** Slows each locked bullet until its turning circle passes through its target. */
export function brakePass(pool: BulletPool, spec: BulletSpec, grid: TargetGrid): void {
  const { count, x, y, dirX, dirY, speed, cruise, lock } = pool;
  const halfRate = spec.turnRate / 2;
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
    if (aside > 0) speed[i] = Math.min(cruise[i]!, (halfRate * squared) / aside);
  }
}

/** Turns each locked bullet toward its target, unless the error is inside the dead zone. */
export function steerPass(pool: BulletPool, spec: BulletSpec, grid: TargetGrid, dt: number): void {
  const { count, x, y, dirX, dirY, lock } = pool;
  const { x: targetX, y: targetY } = grid;
  const limit = turnLimit(spec.turnRate * dt);
  const hasDeadZone = spec.deadZone > 0;
  const deadCos = Math.cos(spec.deadZone);
  for (let i = 0; i < count; i++) {
    const target = lock[i]!;
    if (target === NO_TARGET) continue;
    const toX = targetX[target]! - x[i]!;
    const toY = targetY[target]! - y[i]!;
    if (hasDeadZone) {
      const dot = dirX[i]! * toX + dirY[i]! * toY;
      if (dot >= deadCos * Math.sqrt(toX * toX + toY * toY)) continue;
    }
    steerByProducts(pool, i, toX, toY, limit);
  }
}
