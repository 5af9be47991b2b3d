import { directionOf } from './angle.ts';
import { normalize, scale, subtract, type Vec2 } from './vector.ts';

/**
 * The velocity that flies from `from` toward `to` at `speed`.
 * When the two coincide, it flies along `fallbackAngle` (radians).
 */
export function aimVelocity(
  from: Vec2,
  to: Vec2,
  speed: number,
  fallbackAngle: number = 0,
): Vec2 {
  const difference = subtract(to, from);
  const direction = normalize(difference) ?? directionOf(fallbackAngle);
  return scale(direction, speed);
}
