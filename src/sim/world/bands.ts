import { columnAt, createGrid, rowAt, type TargetGrid } from './grid.ts';
import { EDGE_X, EDGE_Y } from './limits.ts';
import type { BulletPool } from './pool.ts';

/**
 * A grid in which each target is also listed in the rows above and below its own. The targets of
 * the nine cells round any cell then lie side by side, and one short loop tries them all.
 */
export type Bands = {
  /** Gives the cells, and their `starts`. */
  readonly layout: TargetGrid;
  /** For each listing: x, y, handicap and the target's index. */
  readonly records: Float64Array;
  /** For each place in the queue being searched for, where its records start and end. */
  spans: Int32Array;
};

const RECORD = 4;

/** Cells this share of the targets' spacing hold few of them, yet mostly have the nearest next door. */
const CELL_SHARE = 0.75;

/** Empty bands, for up to `capacity` targets (1 or more). */
export function createBands(capacity: number): Bands {
  const cellSize = CELL_SHARE * Math.sqrt((4 * EDGE_X * EDGE_Y) / capacity);
  const layout = createGrid(2 * EDGE_X, 2 * EDGE_Y, cellSize, 0);
  return { layout, records: new Float64Array(3 * RECORD * capacity), spans: new Int32Array(0) };
}

/** Lists `candidates`, which are indices into `grid`, in place of whatever the bands held. */
export function fillBands(
  { layout, records }: Bands,
  grid: TargetGrid,
  candidates: readonly number[],
): void {
  const { starts, columns, rows } = layout;
  starts.fill(0);
  for (const target of candidates) {
    const row = rowAt(layout, grid.y[target]!);
    const column = columnAt(layout, grid.x[target]!);
    for (let band = Math.max(row - 1, 0); band <= Math.min(row + 1, rows - 1); band++) {
      starts[band * columns + column]!++;
    }
  }
  for (let cell = 1; cell < starts.length; cell++) starts[cell]! += starts[cell - 1]!;
  for (const target of candidates) {
    const row = rowAt(layout, grid.y[target]!);
    const column = columnAt(layout, grid.x[target]!);
    for (let band = Math.max(row - 1, 0); band <= Math.min(row + 1, rows - 1); band++) {
      const at = RECORD * --starts[band * columns + column]!;
      records[at] = grid.x[target]!;
      records[at + 1] = grid.y[target]!;
      records[at + 2] = grid.handicap[target]!;
      records[at + 3] = target;
    }
  }
}

/** A loop of its own, so that the search never waits to learn how long its inner loop is. */
function findSpans(
  { layout, spans }: Bands,
  pool: BulletPool,
  queue: Int32Array,
  queued: number,
): void {
  const { starts, columns } = layout;
  for (let place = 0; place < queued; place++) {
    const i = queue[place]!;
    const rowStart = Math.imul(rowAt(layout, pool.y[i]!), columns);
    const column = columnAt(layout, pool.x[i]!);
    spans[2 * place] = RECORD * starts[rowStart + Math.max(column - 1, 0)]!;
    spans[2 * place + 1] = RECORD * starts[rowStart + Math.min(column + 2, columns)]!;
  }
}

/**
 * Locks each queued bullet on to what `nearestInGrid` would find, if the nine cells round it settle
 * that. The others stay in the queue, and it returns how many they are.
 */
export function lockNextDoor(
  bands: Bands,
  pool: BulletPool,
  range: number,
  queue: Int32Array,
  queued: number,
): number {
  if (bands.spans.length < 2 * queued) bands.spans = new Int32Array(4 * queued);
  findSpans(bands, pool, queue, queued);
  const { records, spans } = bands;
  // No score is less than the distance squared, and every other target is more than a cell away.
  const sureBelow = 0.999 * Math.min(bands.layout.cellSize, range) ** 2;
  let unsettled = 0;
  for (let place = 0; place < queued; place++) {
    const i = queue[place]!;
    const x = pool.x[i]!;
    const y = pool.y[i]!;
    const end = spans[2 * place + 1]!;
    let best = 0;
    let bestScore = sureBelow;
    for (let at = spans[2 * place]!; at < end; at += RECORD) {
      const score = ((records[at]! - x) ** 2 + (records[at + 1]! - y) ** 2) * records[at + 2]!;
      if (score === bestScore) {
        // A tie is left to the full search, which knows how to break it.
        bestScore = sureBelow;
        break;
      }
      best += (at - best) & -Number(score < bestScore);
      bestScore = Math.min(score, bestScore);
    }
    if (bestScore < sureBelow) pool.lock[i] = records[best + 3]!;
    else queue[unsettled++] = i;
  }
  return unsettled;
}
