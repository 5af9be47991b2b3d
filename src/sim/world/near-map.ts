import { clamp } from '../angle.ts';
import type { GridTarget } from './grid.ts';
import { NO_TARGET } from './pool.ts';

/** Stands for "more than one target, or unknown" where a target's index is expected. */
export const ANY_TARGET: number = -2;

// Cells are 4 units square, and the map reaches past the field's margin on every side.
const CELL_BITS = 2;
const COLUMN_BITS = 8;
const HALF_WIDTH = 512;
const HALF_HEIGHT = 384;

/** A coarse picture of the field that says which target a step with its middle at each place may touch. */
export type NearMap = {
  /** A target's index, `NO_TARGET` or `ANY_TARGET`. */
  readonly cells: Int16Array;
  /** A step that ends outside this circle touched nothing. It rules out most bullets if targets are few. */
  x: number;
  y: number;
  radius: number;
  /** The furthest that the circle's edge came outward when it was last marked. */
  advance: number;
  /** The cells from `first` up to `end` include all that are marked. */
  first: number;
  end: number;
};

/** The index in `cells` of a position within 40 units of the field's margin. */
function nearCell(x: number, y: number): number {
  return (((y + HALF_HEIGHT) >> CELL_BITS) << COLUMN_BITS) | ((x + HALF_WIDTH) >> CELL_BITS);
}

/** A map with nothing marked. */
export function createNearMap(): NearMap {
  const cells = new Int16Array(nearCell(0, HALF_HEIGHT)).fill(NO_TARGET);
  return { cells, x: 0, y: 0, radius: 0, advance: 0, first: 0, end: 0 };
}

/** The same for any position: what lies beyond an edge belongs to the cell at that edge. */
export function nearestCell(x: number, y: number): number {
  return nearCell(clamp(x, -HALF_WIDTH, HALF_WIDTH - 1), clamp(y, -HALF_HEIGHT, HALF_HEIGHT - 1));
}

function markSquare(cells: Int16Array, first: number, last: number, index: number): void {
  const columns = 1 << COLUMN_BITS;
  const width = (last - first) & (columns - 1);
  for (let start = first; start <= last; start += columns) {
    for (let cell = start, end = start + width; cell <= end; cell++) {
      // Arithmetic, as a branch on whether the cell is free would often be guessed wrong.
      cells[cell] = ANY_TARGET + (-Number(cells[cell] === NO_TARGET) & (index - ANY_TARGET));
    }
  }
}

function moveCircle(map: NearMap, x: number, y: number, radius: number): void {
  map.advance = Math.sqrt((x - map.x) ** 2 + (y - map.y) ** 2) + radius - map.radius;
  map.x = x;
  map.y = y;
  map.radius = radius;
}

/** Whether a step that ends here may have touched a target. */
export function isInCircle(map: NearMap, x: number, y: number): boolean {
  return (x - map.x) ** 2 + (y - map.y) ** 2 <= map.radius ** 2;
}

/** Marks all that is within `reach` of the edge of a living target, and clears the rest. */
export function markNear(
  map: NearMap,
  targets: readonly GridTarget[],
  reach: number,
  halfStep: number,
): void {
  map.cells.fill(NO_TARGET, map.first, map.end);
  let [left, right, bottom, top] = [Infinity, -Infinity, Infinity, -Infinity];
  let widest = 0;
  for (let index = 0; index < targets.length; index++) {
    const { position, radius, alive } = targets[index]!;
    if (!alive) continue;
    const { x, y } = position;
    const extent = radius + reach;
    markSquare(
      map.cells,
      nearestCell(x - extent, y - extent),
      nearestCell(x + extent, y + extent),
      index,
    );
    left = Math.min(left, x);
    right = Math.max(right, x);
    bottom = Math.min(bottom, y);
    top = Math.max(top, y);
    widest = Math.max(widest, extent);
  }
  map.first = nearestCell(left - widest, bottom - widest);
  map.end = nearestCell(right + widest, top + widest) + 1;
  if (widest === 0) {
    moveCircle(map, map.x, map.y, 0);
    return;
  }
  const spread = Math.sqrt((right - left) ** 2 + (top - bottom) ** 2) / 2;
  // The marks are for the middle of a step, and its end is at most `halfStep` from there.
  moveCircle(map, (left + right) / 2, (bottom + top) / 2, spread + widest + halfStep);
}
