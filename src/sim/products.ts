import { cross, dot, length, scale, type Vec2 } from './vector.ts';

/**
 * `direction` (of length 1) turned toward `toTarget`, with no angles.
 * `cos` and `sin` are those of the largest turn allowed, from 0 to π.
 */
export function turnByProducts(
  direction: Vec2,
  toTarget: Vec2,
  cos: number,
  sin: number,
): Vec2 {
  const distance = length(toTarget);
  if (distance === 0) return direction;
  if (dot(direction, toTarget) >= cos * distance) {
    return scale(toTarget, 1 / distance);
  }
  const aside = cross(direction, toTarget) >= 0 ? sin : -sin;
  return {
    x: direction.x * cos - direction.y * aside,
    y: direction.x * aside + direction.y * cos,
  };
}
