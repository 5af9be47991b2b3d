/** A position, or an arrow from one position to another. */
export type Vec2 = { readonly x: number; readonly y: number };

/** The position (0, 0). */
export const ORIGIN: Vec2 = { x: 0, y: 0 };

/** Where you end up by starting at `a` and following `b`. */
export function add(a: Vec2, b: Vec2): Vec2 {
  return { x: a.x + b.x, y: a.y + b.y };
}

/** The arrow that leads from `b` to `a`. */
export function subtract(a: Vec2, b: Vec2): Vec2 {
  return { x: a.x - b.x, y: a.y - b.y };
}

/** The same arrow, `factor` times as long. */
export function scale(v: Vec2, factor: number): Vec2 {
  return { x: v.x * factor, y: v.y * factor };
}

/** How long the arrow is, by Pythagoras. */
export function length(v: Vec2): number {
  return Math.sqrt(v.x * v.x + v.y * v.y);
}

/** How far apart two positions are. */
export function distance(a: Vec2, b: Vec2): number {
  return length(subtract(b, a));
}

/** The distance times itself: enough for comparing, with no square root. */
export function distanceSquared(a: Vec2, b: Vec2): number {
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  return dx * dx + dy * dy;
}

/** The same direction at length 1, or null when `v` has no direction. */
export function normalize(v: Vec2): Vec2 | null {
  const size = length(v);
  if (size > 0) {
    return { x: v.x / size, y: v.y / size };
  }
  return null;
}

/** How far `b` reaches along `a`, times the length of `a`. */
export function dot(a: Vec2, b: Vec2): number {
  return a.x * b.x + a.y * b.y;
}

/** How far `b` reaches to the left of `a` (y up), times the length of `a`. */
export function cross(a: Vec2, b: Vec2): number {
  return a.x * b.y - a.y * b.x;
}

/** The position part of the way from `a` (at 0) to `b` (at 1). */
export function lerp(a: Vec2, b: Vec2, fraction: number): Vec2 {
  return add(a, scale(subtract(b, a), fraction));
}
