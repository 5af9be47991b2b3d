import { clamp } from '../angle.ts';
import type { GridSearch, TargetGrid } from './grid.ts';
import { EDGE_X, EDGE_Y } from './limits.ts';
import {
  boundPlaces,
  createListings,
  handicapAt,
  LISTING,
  setSpot,
  setTarget,
  squaredAt,
  targetAt,
} from './listings.ts';
import { NO_TARGET } from './pool.ts';

/**
 * The field in rows of narrow cells, with each target also listed in the rows above and below its
 * own. The targets round any point then lie side by side, and a fixed few of them settle most searches.
 */
export type Bands = {
  readonly rowHeight: number;
  readonly rows: number;
  readonly columns: number;
  readonly rowsPerUnit: number;
  readonly columnsPerUnit: number;
  /** Cell `c` has the listings from byte `starts[c]` up to, but not at, byte `starts[c + 1]`. */
  readonly starts: Int32Array;
  readonly listings: DataView;
  /** No listed target is further than these from the field's axes. */
  halfWidth: number;
  halfHeight: number;
};

/** How many listings `lockNextDoor` tries. */
export const NEXT_DOOR: number = 8;
/** Blank listings at each end, so that it can try as many there, and look one beyond. */
const BLANKS = NEXT_DOOR / 2 + 1;
/** Far longer than any row. */
const ROW_LENGTH = 1e4;

/** Rows this many times the targets' spacing hold few of them, yet mostly have the nearest next door. */
const ROW_SHARE = 0.95;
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
    listings: createListings(3 * capacity + 2 * BLANKS),
    halfWidth: 0,
    halfHeight: 0,
  };
}

/** The column that `x` falls in. */
export function columnOf(bands: Bands, x: number): number {
  return clamp((x + EDGE_X) * bands.columnsPerUnit, 0, bands.columns - 1) | 0;
}

/** The row that `y` falls in, plus the share of that row which is below it. */
export function levelOf(bands: Bands, y: number): number {
  return clamp((y + EDGE_Y) * bands.rowsPerUnit, 0, bands.rows - 1);
}

function rowOf(bands: Bands, y: number): number {
  return levelOf(bands, y) | 0;
}

/** Where `x` in a row would be, if the rows were laid end to end. */
export function placeOf(x: number, row: number): number {
  return x + row * ROW_LENGTH;
}

/** Measures how far the targets spread, and leaves each cell's end in `starts`. */
function countListings(bands: Bands, grid: TargetGrid, candidates: readonly number[]): void {
  const { starts, columns } = bands;
  const cells = starts.length - 1;
  let halfWidth = 0;
  let halfHeight = 0;
  starts.fill(0);
  for (let index = 0; index < candidates.length; index++) {
    const x = grid.x[candidates[index]!]!;
    const y = grid.y[candidates[index]!]!;
    const cell = rowOf(bands, y) * columns + columnOf(bands, x);
    halfWidth = Math.max(halfWidth, Math.abs(x));
    halfHeight = Math.max(halfHeight, Math.abs(y));
    starts[cell]! += LISTING;
    if (cell >= columns) starts[cell - columns]! += LISTING;
    if (cell + columns < cells) starts[cell + columns]! += LISTING;
  }
  bands.halfWidth = halfWidth;
  bands.halfHeight = halfHeight;
  let total = BLANKS * LISTING;
  for (let cell = 0; cell <= cells; cell++) {
    total += starts[cell]!;
    starts[cell] = total;
  }
}

/** Lists `candidates`, which are indices into `grid`, in place of whatever the bands held. */
export function fillBands(bands: Bands, grid: TargetGrid, candidates: readonly number[]): void {
  const { starts, listings, columns, rows } = bands;
  countListings(bands, grid, candidates);
  for (const target of candidates) {
    const x = grid.x[target]!;
    const y = grid.y[target]!;
    const handicap = grid.handicap[target]!;
    const row = rowOf(bands, y);
    const column = columnOf(bands, x);
    for (let band = Math.max(row - 1, 0); band <= Math.min(row + 1, rows - 1); band++) {
      const at = starts[band * columns + column]! - LISTING;
      starts[band * columns + column] = at;
      setSpot(listings, at, x, y, handicap);
      setTarget(listings, at, target, placeOf(x, band));
    }
  }
  const end = starts[rows * columns]!;
  for (let at = 0; at < BLANKS * LISTING; at += LISTING) {
    setSpot(listings, at, Infinity, 0, 1);
    setTarget(listings, at, NO_TARGET, -Infinity);
    setSpot(listings, end + at, Infinity, 0, 1);
    setTarget(listings, end + at, NO_TARGET, Infinity);
  }
  boundPlaces(listings, end + BLANKS * LISTING);
}

/** Half the width of the part of a circle that lies more than `gap` to one side of its centre. */
function halfChord(radius: number, gap: number): number {
  return Math.sqrt(Math.max(radius ** 2 - Math.max(gap, 0) ** 2, 0));
}

/** What `nearestInGrid` would find, given that nothing beyond `search.reach` can be the best. */
export function bestInBands(bands: Bands, { x, y, range, reach }: GridSearch): number {
  const { starts, listings, columns, rows } = bands;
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
    for (let at = starts[rowStart + firstColumn]!; at < end; at += LISTING) {
      const squared = squaredAt(listings, at, x, y);
      const score = squared * handicapAt(listings, at);
      const target = targetAt(listings, at);
      if (squared > range * range || (score === bestScore && target > best)) continue;
      best ^= (target ^ best) & -Number(score <= bestScore);
      bestScore = Math.min(score, bestScore);
    }
  }
  return best;
}
