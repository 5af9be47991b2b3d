// Most searches are settled by the eight listings of the bullet's band that lie nearest to it. Trying
// just those, in three short passes, leaves the processor no branch to guess wrong.

import { clamp } from '../angle.ts';
import { type Bands, columnOf, levelOf, NEXT_DOOR, placeOf } from './bands.ts';
import { clearance, handicapAt, LISTING, squaredAt, targetAt } from './listings.ts';
import type { BulletPool } from './pool.ts';
import { INDEX_BITS } from './views.ts';

/** How many searches go through the passes together. */
const AT_ONCE = 1024;

// By search: its first listing, a score that no other listing gets below, and its answer or −1.
const firsts = new Int32Array(AT_ONCE);
const sureBelow = new Float64Array(AT_ONCE);
const answers = new Int32Array(AT_ONCE);

function plan(bands: Bands, pool: BulletPool, range: number, searchers: Int32Array): void {
  const { starts, listings, columns, rowHeight, halfWidth, halfHeight } = bands;
  const halfCell = 0.5 / bands.columnsPerUnit;
  for (let search = 0; search < searchers.length; search++) {
    const x = pool.x[searchers[search]!]!;
    const y = pool.y[searchers[search]!]!;
    // A bullet beyond all the targets uses the band at their edge, and the rest are further still.
    const beyondX = Math.max(Math.abs(x) - halfWidth, 0);
    const beyondY = Math.max(Math.abs(y) - halfHeight, 0);
    const level = levelOf(bands, clamp(y, -halfHeight, halfHeight));
    const row = level | 0;
    const middle = starts[Math.imul(row, columns) + columnOf(bands, x + halfCell)]!;
    const first = (middle - (NEXT_DOOR / 2) * LISTING) & INDEX_BITS;
    const along = clearance(listings, first, first + NEXT_DOOR * LISTING, placeOf(x, row));
    const across = beyondY + rowHeight * (1.5 - Math.abs(level - row - 0.5));
    const nearestOther = Math.min(along ** 2 + beyondY ** 2, beyondX ** 2 + across ** 2);
    firsts[search] = first;
    // No score is less than the distance squared. The last factor allows for rounding.
    sureBelow[search] = Math.min(nearestOther, range * range) * 0.9999;
  }
}

function scoreAt(listings: DataView, at: number, x: number, y: number): number {
  return squaredAt(listings, at, x, y) * handicapAt(listings, at);
}

function compare({ listings }: Bands, pool: BulletPool, searchers: Int32Array): void {
  for (let search = 0; search < searchers.length; search++) {
    const x = pool.x[searchers[search]!]!;
    const y = pool.y[searchers[search]!]!;
    const first = firsts[search]! & INDEX_BITS;
    const a = scoreAt(listings, first, x, y);
    const b = scoreAt(listings, first + LISTING, x, y);
    const c = scoreAt(listings, first + 2 * LISTING, x, y);
    const d = scoreAt(listings, first + 3 * LISTING, x, y);
    const e = scoreAt(listings, first + 4 * LISTING, x, y);
    const f = scoreAt(listings, first + 5 * LISTING, x, y);
    const g = scoreAt(listings, first + 6 * LISTING, x, y);
    const h = scoreAt(listings, first + 7 * LISTING, x, y);
    const least = Math.min(Math.min(a, b, c, d), Math.min(e, f, g, h));
    const winners =
      Number(a === least) |
      (Number(b === least) << 1) |
      (Number(c === least) << 2) |
      (Number(d === least) << 3) |
      (Number(e === least) << 4) |
      (Number(f === least) << 5) |
      (Number(g === least) << 6) |
      (Number(h === least) << 7);
    // A tie is left to the full search, which knows how to break it.
    const tied = Number((winners & (winners - 1)) !== 0);
    const unsure = tied | Number(least >= sureBelow[search]!);
    answers[search] = (first + (31 - Math.clz32(winners)) * LISTING) | -unsure;
  }
}

/** Locks the searchers that have an answer, and adds the others to the `before` in the queue. */
function takeAnswers(
  { listings }: Bands,
  { lock }: BulletPool,
  searchers: Int32Array,
  queue: Int32Array,
  before: number,
): number {
  let unsettled = before | 0;
  for (let search = 0; search < searchers.length; search++) {
    const i = searchers[search]!;
    // All ones without an answer, and 0 with one.
    const none = answers[search]! >> 31;
    lock[i] = (lock[i]! & none) | (targetAt(listings, answers[search]! & ~none) & ~none);
    queue[unsettled] = i;
    unsettled -= none;
  }
  return unsettled;
}

/**
 * Locks each queued bullet on to what `nearestInGrid` would find, if the listings next door settle
 * that. The others stay in the queue, and it returns how many they are.
 */
export function lockNextDoor(
  bands: Bands,
  pool: BulletPool,
  range: number,
  queue: Int32Array,
  queued: number,
): number {
  let unsettled = 0;
  for (let start = 0; start < queued; start += AT_ONCE) {
    const searchers = queue.subarray(start, Math.min(start + AT_ONCE, queued));
    plan(bands, pool, range, searchers);
    compare(bands, pool, searchers);
    unsettled = takeAnswers(bands, pool, searchers, queue, unsettled);
  }
  return unsettled;
}
