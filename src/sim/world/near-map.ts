import { clamp } from '../angle.ts';
import type { GridTarget } from './grid.ts';
import { EDGE_X, EDGE_Y } from './limits.ts';

const CELLS_PER_UNIT = 1 / 8;
const COLUMNS = 2 * EDGE_X * CELLS_PER_UNIT + 1;
const ROWS = 2 * EDGE_Y * CELLS_PER_UNIT + 1;

/** A coarse picture of the field: 1 where a bullet may have touched something, else 0. */
export type NearMap = Uint8Array;

/** A map with nothing marked. */
export function createNearMap(): NearMap {
  return new Uint8Array(COLUMNS * ROWS);
}

function columnOf(x: number): number {
  return ((x + EDGE_X) * CELLS_PER_UNIT) | 0;
}

function rowOf(y: number): number {
  return ((y + EDGE_Y) * CELLS_PER_UNIT) | 0;
}

/** The map's value at a position, which must not be outside the field's margin. */
export function nearAt(map: NearMap, x: number, y: number): number {
  return map[rowOf(y) * COLUMNS + columnOf(x)]!;
}

/** Marks all that is within `reach` of the edge of a living target, and clears the rest. */
export function markNear(map: NearMap, targets: readonly GridTarget[], reach: number): void {
  map.fill(0);
  for (const { position, radius, alive } of targets) {
    if (!alive) continue;
    const extent = radius + reach;
    const firstColumn = columnOf(clamp(position.x - extent, -EDGE_X, EDGE_X));
    const lastColumn = columnOf(clamp(position.x + extent, -EDGE_X, EDGE_X));
    const firstRow = rowOf(clamp(position.y - extent, -EDGE_Y, EDGE_Y));
    const lastRow = rowOf(clamp(position.y + extent, -EDGE_Y, EDGE_Y));
    for (let row = firstRow; row <= lastRow; row++) {
      for (let column = firstColumn; column <= lastColumn; column++) {
        map[row * COLUMNS + column] = 1;
      }
    }
  }
}
