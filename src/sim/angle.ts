import type { Vec2 } from './vector.ts';

/** One whole turn in radians: 2π, or 360°. */
export const TAU: number = 2 * Math.PI;

/** Degrees to radians. */
export function toRadians(degrees: number): number {
  return (degrees / 180) * Math.PI;
}

/** Radians to degrees. */
export function toDegrees(radians: number): number {
  return (radians / Math.PI) * 180;
}

/** `value`, held between `min` and `max`. */
export function clamp(value: number, min: number, max: number): number {
  return Math.min(Math.max(value, min), max);
}

/** The arrow of length 1 that points along `angle`, in radians. */
export function directionOf(angle: number): Vec2 {
  return { x: Math.cos(angle), y: Math.sin(angle) };
}

/** The angle from `from` to `to`, or `fallback` when they coincide. */
export function bearing(from: Vec2, to: Vec2, fallback: number = 0): number {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  if (dx === 0 && dy === 0) return fallback;
  return Math.atan2(dy, dx);
}

/** The same direction, as an angle above −π and up to π. */
export function wrapAngle(angle: number): number {
  const rest = angle % TAU;
  if (rest > Math.PI) return rest - TAU;
  if (rest <= -Math.PI) return rest + TAU;
  return rest;
}

/** The shortest signed turn from `from` to `to`. Half a turn is +π. */
export function angleDifference(from: number, to: number): number {
  return wrapAngle(to - from);
}

/** `heading`, turned the short way toward `desired` by at most `maxTurn`. */
export function turnToward(
  heading: number,
  desired: number,
  maxTurn: number,
): number {
  const error = angleDifference(heading, desired);
  const turn = clamp(error, -maxTurn, maxTurn);
  return wrapAngle(heading + turn);
}
