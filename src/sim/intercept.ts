import { dot, type Vec2 } from './vector.ts';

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
