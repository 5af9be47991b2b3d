import { type BulletPool, removeBullet } from './pool.ts';

/**
 * Does what `removeBullet` does. In a pool that has one speed and does not home, it leaves alone
 * the speeds, locks and wake times: no pass reads them, so each would have to come from memory.
 */
export function retireBullet(pool: BulletPool, i: number, homes: boolean): void {
  if (homes || pool.leastSpeed !== pool.topSpeed) {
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
