import { TIME_SLACK } from '../timer.ts';
import { type GridSearch, nearestInGrid, reachToBeat, type TargetGrid } from './grid.ts';
import type { BulletSpec } from './pattern.ts';
import { type BulletPool, NO_TARGET } from './pool.ts';

/** Lets each bullet that is due look for a target, and drops locks that have slipped away. */
export function lockPass(pool: BulletPool, spec: BulletSpec, grid: TargetGrid, time: number): void {
  const { count, x, y, lock, wakeAt } = pool;
  const keepSquared = (spec.range * spec.grip) ** 2;
  const nextScan = time + spec.rescan - TIME_SLACK;
  const search: GridSearch = { x: 0, y: 0, range: spec.range, reach: 0 };
  for (let i = 0; i < count; i++) {
    const held = lock[i]!;
    if (wakeAt[i]! <= time) {
      wakeAt[i] = nextScan;
      search.x = x[i]!;
      search.y = y[i]!;
      search.reach = held === NO_TARGET ? grid.cellSize : reachToBeat(grid, search, held);
      const found = nearestInGrid(grid, search);
      if (found !== NO_TARGET) {
        lock[i] = found;
        continue;
      }
    }
    if (held === NO_TARGET) continue;
    const dx = grid.x[held]! - x[i]!;
    const dy = grid.y[held]! - y[i]!;
    if (dx * dx + dy * dy > keepSquared) lock[i] = NO_TARGET;
  }
}

/** Points each lock at its target's new index, which is `NO_TARGET` for one that is gone. */
export function remapLocks(pool: BulletPool, newIndices: readonly number[]): void {
  const { count, lock } = pool;
  for (let i = 0; i < count; i++) {
    if (lock[i] !== NO_TARGET) lock[i] = newIndices[lock[i]!]!;
  }
}
