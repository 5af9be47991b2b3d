import type { Vec2 } from '~/sim/vector.ts';

/** Pixels that a line may stray from a straight run. A smooth curve then moves by a quarter of it. */
export const STRAY: number = 0.3;

/**
 * A line through pixel positions, less the points that make no visible difference to it. A flight
 * has a point for every step, and without a GPU a stroke costs by the point.
 */
export function thinned(points: readonly Vec2[]): Vec2[] {
  const kept: Vec2[] = [];
  let start: Vec2 | undefined;
  let last: Vec2 | undefined;
  // The run's direction from `start`, and how far along it `last` is.
  let dirX = 0;
  let dirY = 0;
  let reached = 0;
  for (const point of points) {
    if (!Number.isFinite(point.x + point.y)) continue;
    if (start && last && reached > 0) {
      const along = (point.x - start.x) * dirX + (point.y - start.y) * dirY;
      const aside = (point.y - start.y) * dirX - (point.x - start.x) * dirY;
      if (along >= reached && Math.abs(aside) <= STRAY) {
        reached = along;
        last = point;
        continue;
      }
    }
    if (last) {
      kept.push(last);
      start = last;
      reached = Math.sqrt((point.x - last.x) ** 2 + (point.y - last.y) ** 2);
      dirX = (point.x - last.x) / reached;
      dirY = (point.y - last.y) / reached;
    }
    last = point;
  }
  if (last) kept.push(last);
  return kept;
}
