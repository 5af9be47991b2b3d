import { type BulletPool, hasOneSpeed, removeBullet } from './pool.ts';

/**
 * Does what `removeBullet` does, with fewer trips to memory. In a pool that has one speed and does
 * not home, the speeds and locks are all alike and the wake times are unused, so none is copied.
 */
export function retireBullet(pool: BulletPool, i: number, homes: boolean): void {
  if (homes || !hasOneSpeed(pool)) {
    removeBullet(pool, i);
    return;
  }
  const last = --pool.count;
  pool.x[i] = pool.x[last]!;
  pool.y[i] = pool.y[last]!;
  pool.dirX[i] = pool.dirX[last]!;
  pool.dirY[i] = pool.dirY[last]!;
  pool.launched[i] = pool.launched[last]!;
  pool.safeFor[i] = pool.safeFor[last]!;
  pool.grazed[i] = pool.grazed[last]!;
}
