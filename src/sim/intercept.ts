import { aimVelocity } from './aim.ts';
import { move } from './bullet.ts';
import { dot, subtract, type Vec2 } from './vector.ts';

/**
 * The earliest time, in seconds, at which a shot at `speed` can meet a target
 * that is `offset` away and keeps its velocity. Null when it never can.
 */
export function interceptTime(
  offset: Vec2,
  targetVelocity: Vec2,
  speed: number,
): number | null {
  const a = dot(targetVelocity, targetVelocity) - speed * speed;
  const b = 2 * dot(offset, targetVelocity);
  const c = dot(offset, offset);
  if (c === 0) return 0;
  const discriminant = b * b - 4 * a * c;
  if (discriminant < 0) return null;
  const time = (2 * c) / (-b + Math.sqrt(discriminant));
  return time > 0 && Number.isFinite(time) ? time : null;
}

/**
 * The velocity of a shot that leads its target: fully when `lead` is 1, and
 * not at all when it is 0. A target that cannot be caught gets a direct shot.
 */
export function leadVelocity(
  from: Vec2,
  target: Vec2,
  targetVelocity: Vec2,
  speed: number,
  lead: number,
): Vec2 {
  const offset = subtract(target, from);
  const time = interceptTime(offset, targetVelocity, speed) ?? 0;
  const aimPoint = move(target, targetVelocity, time * lead);
  return aimVelocity(from, aimPoint, speed);
}
