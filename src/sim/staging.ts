import { type Bullet, velocityAlong } from './bullet.ts';
import { pointOnCircle } from './ring.ts';
import type { Vec2 } from './vector.ts';

/** One bullet of a ring, with the velocity that will carry it outward. */
export function ringBullet(
  center: Vec2,
  radius: number,
  angle: number,
  speed: number,
): Bullet {
  const position = pointOnCircle(center, radius, angle);
  const velocity = velocityAlong(angle, speed);
  return { position, velocity };
}

/** Whether a ring that gains one bullet a tick is built and has been held. */
export function shouldLaunch(
  ticks: number,
  count: number,
  holdTicks: number,
): boolean {
  if (ticks < count) return false; // still placing
  return ticks - count >= holdTicks;
}
