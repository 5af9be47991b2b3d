import { clamp } from '../angle.ts';
import type { GridSearch, TargetGrid } from './grid.ts';
import { EDGE_X, EDGE_Y } from './limits.ts';
import { type BulletPool, NO_TARGET } from './pool.ts';

/**
 * The field in rows of narrow cells, with each target also listed in the rows above and below its
 * own. The targets round any point then lie side by side, and one short loop tries them all.
 */
export type Bands = {
  readonly rowHeight: number;
  readonly rows: number;
  readonly columns: number;
  readonly rowsPerUnit: number;
  readonly columnsPerUnit: number;
  /** Cell `c` has the listings from `starts[c]` up to, but not at, `starts[c + 1]`. */
  readonly starts: Int32Array;
  /** By listing. */
  readonly x: Float64Array;
  readonly y: Float64Array;
  readonly handicap: Float64Array;
  readonly target: Int32Array;
  /** No listed target is further than these from the field's axes. */
  halfWidth: number;
  halfHeight: number;
  /** By planned search: the listings to try, and a score that no other target gets below. */
  readonly firsts: Int32Array;
  readonly ends: Int32Array;
  readonly sureBelow: Float64Array;
};

/** How many searches are planned together. */
const AT_ONCE = 1024;
/** Keeps rounding from putting a bullet's own target just beyond its reach. */
const REACH_SLACK = 0.01;

/** Rows this many times the targets' spacing hold few of them, yet mostly have the nearest next door. */
const ROW_SHARE = 1.1;
/** How many times taller than wide a cell is. */
const NARROWNESS = 4;

/** Empty bands, for up to `capacity` targets (1 or more). */
export function createBands(capacity: number): Bands {
  const rowHeight = ROW_SHARE * Math.sqrt((4 * EDGE_X * EDGE_Y) / capacity);
  const rows = Math.ceil((2 * EDGE_Y) / rowHeight);
  const columns = Math.ceil((2 * EDGE_X * NARROWNESS) / rowHeight);
  return {
    rowHeight,
    rows,
    columns,
    rowsPerUnit: 1 / rowHeight,
    columnsPerUnit: NARROWNESS / rowHeight,
    starts: new Int32Array(rows * columns + 1),
    x: new Float64Array(3 * capacity),
    y: new Float64Array(3 * capacity),
    handicap: new Float64Array(3 * capacity),
    target: new Int32Array(3 * capacity),
    halfWidth: 0,
    halfHeight: 0,
    firsts: new Int32Array(AT_ONCE),
    ends: new Int32Array(AT_ONCE),
    sureBelow: new Float64Array(AT_ONCE),
  };
}

function columnOf(bands: Bands, x: number): number {
  return clamp((x + EDGE_X) * bands.columnsPerUnit, 0, bands.columns - 1) | 0;
}

function rowOf(bands: Bands, y: number): number {
  return clamp((y + EDGE_Y) * bands.rowsPerUnit, 0, bands.rows - 1) | 0;
}

/** Lists `candidates`, which are indices into `grid`, in place of whatever the bands held. */
export function fillBands(bands: Bands, grid: TargetGrid, candidates: readonly number[]): void {
  const { starts, columns, rows } = bands;
  starts.fill(0);
  bands.halfWidth = 0;
  bands.halfHeight = 0;
  for (const target of candidates) {
    bands.halfWidth = Math.max(bands.halfWidth, Math.abs(grid.x[target]!));
    bands.halfHeight = Math.max(bands.halfHeight, Math.abs(grid.y[target]!));
    const row = rowOf(bands, grid.y[target]!);
    const column = columnOf(bands, grid.x[target]!);
    for (let band = Math.max(row - 1, 0); band <= Math.min(row + 1, rows - 1); band++) {
      starts[band * columns + column]!++;
    }
  }
  let total = 0;
  for (let cell = 0; cell < starts.length; cell++) {
    total += starts[cell]!;
    starts[cell] = total;
  }
  for (const target of candidates) {
    const row = rowOf(bands, grid.y[target]!);
    const column = columnOf(bands, grid.x[target]!);
    for (let band = Math.max(row - 1, 0); band <= Math.min(row + 1, rows - 1); band++) {
      const at = --starts[band * columns + column]!;
      bands.x[at] = grid.x[target]!;
      bands.y[at] = grid.y[target]!;
      bands.handicap[at] = grid.handicap[target]!;
      bands.target[at] = target;
    }
  }
}

/** A loop of its own, so that the search never waits to learn how long its inner loop is. */
function findSpans(
  bands: Bands,
  grid: TargetGrid,
  pool: BulletPool,
  range: number,
  searchers: Int32Array,
): void {
  const { starts, columns, rowHeight, firsts, ends, sureBelow } = bands;
  const most = Math.min(rowHeight, range);
  for (let place = 0; place < searchers.length; place++) {
    const i = searchers[place]!;
    const x = pool.x[i]!;
    const y = pool.y[i]!;
    const lock = pool.lock[i]!;
    const held = Math.max(lock, 0);
    const score = ((grid.x[held]! - x) ** 2 + (grid.y[held]! - y) ** 2) * grid.handicap[held]!;
    // Nothing further off than the bullet's own target can beat it.
    const toBeat = Math.sqrt(score) + REACH_SLACK + most * Number(lock === NO_TARGET);
    const reach = Math.min(toBeat, most);
    const rowStart = Math.imul(rowOf(bands, y), columns);
    firsts[place] = starts[rowStart + columnOf(bands, x - reach)]!;
    ends[place] = starts[rowStart + columnOf(bands, x + reach) + 1]!;
    // No score is less than the distance squared.
    sureBelow[place] = 0.999999 * reach * reach;
  }
}

/** Locks the searchers that their spans settle, and adds the others to the `before` in the queue. */
function scanSpans(
  bands: Bands,
  pool: BulletPool,
  searchers: Int32Array,
  queue: Int32Array,
  before: number,
): number {
  const { x: targetX, y: targetY, handicap, target, firsts, ends, sureBelow } = bands;
  const { x: poolX, y: poolY, lock } = pool;
  const count = searchers.length;
  let unsettled = before;
  for (let place = 0; place < count; place++) {
    const i = searchers[place]!;
    const x = poolX[i]!;
    const y = poolY[i]!;
    const end = ends[place]!;
    const sure = sureBelow[place]!;
    let best = 0;
    let bestScore = sure;
    for (let at = firsts[place]!; at < end; at++) {
      const score = ((targetX[at]! - x) ** 2 + (targetY[at]! - y) ** 2) * handicap[at]!;
      if (score === bestScore) {
        // A tie is left to the full search, which knows how to break it.
        bestScore = sure;
        break;
      }
      best ^= (at ^ best) & -Number(score < bestScore);
      bestScore = Math.min(score, bestScore);
    }
    if (bestScore < sure) lock[i] = target[best]!;
    else queue[unsettled++] = i;
  }
  return unsettled;
}

/**
 * Locks each queued bullet on to what `nearestInGrid` would find, if its band settles that. The
 * others stay in the queue, and it returns how many they are.
 */
export function lockNextDoor(
  bands: Bands,
  grid: TargetGrid,
  pool: BulletPool,
  range: number,
  queue: Int32Array,
  queued: number,
): number {
  let unsettled = 0;
  for (let start = 0; start < queued; start += AT_ONCE) {
    const searchers = queue.subarray(start, Math.min(start + AT_ONCE, queued));
    findSpans(bands, grid, pool, range, searchers);
    unsettled = scanSpans(bands, pool, searchers, queue, unsettled);
  }
  return unsettled;
}

/** Half the width of the part of a circle that lies more than `gap` to one side of its centre. */
function halfChord(radius: number, gap: number): number {
  return Math.sqrt(Math.max(radius ** 2 - Math.max(gap, 0) ** 2, 0));
}

/** What `nearestInGrid` would find, given that nothing beyond `search.reach` can be the best. */
export function bestInBands(bands: Bands, { x, y, range, reach }: GridSearch): number {
  const { starts, columns, rows } = bands;
  // From beyond all the targets, only a sliver of the circle within reach can hold any.
  const across = halfChord(reach, Math.abs(y) - bands.halfHeight);
  const up = halfChord(reach, Math.abs(x) - bands.halfWidth);
  const firstColumn = columnOf(bands, x - across);
  const lastColumn = columnOf(bands, x + across);
  const lastRow = rowOf(bands, Math.min(y + up, bands.halfHeight));
  let best = NO_TARGET;
  let bestScore = Infinity;
  // Each band holds three rows.
  for (let row = rowOf(bands, Math.max(y - up, -bands.halfHeight)); row <= lastRow; row += 3) {
    const rowStart = Math.min(row + 1, rows - 1) * columns;
    const end = starts[rowStart + lastColumn + 1]!;
    for (let at = starts[rowStart + firstColumn]!; at < end; at++) {
      const squared = (bands.x[at]! - x) ** 2 + (bands.y[at]! - y) ** 2;
      const score = squared * bands.handicap[at]!;
      const target = bands.target[at]!;
      if (squared > range * range || (score === bestScore && target > best)) continue;
      best ^= (target ^ best) & -Number(score <= bestScore);
      bestScore = Math.min(score, bestScore);
    }
  }
  return best;
}
