// Counts of one byte each, taken down four at a time as one 32-bit word. The top bit of each byte is
// set beforehand, so a count that runs out borrows that bit and leaves its neighbour alone.

import { BATCH } from './limits.ts';
import { INDEX_BITS, viewOf } from './views.ts';

/** The most that fits below a byte's top bit. */
export const LONGEST_COUNT: number = 127;

const ONES = 0x01010101;
const TOP_BITS = 0x80808080 | 0;

const spent = new Int32Array(BATCH / 4);

/** Counts down whole words. Writes where those with a spent count begin to `spent`, and says how many. */
function countWords(words: DataView, start: number, end: number, by: number): number {
  const each = Math.imul(by, ONES);
  let found = 0;
  for (let i = start & INDEX_BITS; i < (end & INDEX_BITS); i += 4) {
    const word = ((words.getInt32(i, true) | TOP_BITS) - each) | 0;
    words.setInt32(i, word ^ TOP_BITS, true);
    spent[found] = i;
    found = (found + Number((word & TOP_BITS) !== TOP_BITS)) | 0;
  }
  return found;
}

/**
 * Takes `by` (1 to 128) off each count from `start` up to, but not at, `end`: a batch at most. Writes
 * the indices of those that fall below 0 to `queue` in rising order, and returns how many. The
 * caller must set those anew.
 */
export function countDown(
  counts: Uint8Array,
  start: number,
  end: number,
  by: number,
  queue: Int32Array,
): number {
  const wordsEnd = end - ((end - start) & 3);
  const found = countWords(viewOf(counts), start, wordsEnd, by);
  let queued = 0;
  for (let place = 0; place < found; place++) {
    const i = spent[place]!;
    queue[queued] = i;
    queued += counts[i]! >> 7;
    queue[queued] = i + 1;
    queued += counts[i + 1]! >> 7;
    queue[queued] = i + 2;
    queued += counts[i + 2]! >> 7;
    queue[queued] = i + 3;
    queued += counts[i + 3]! >> 7;
  }
  for (let i = wordsEnd; i < end; i++) {
    counts[i]! -= by;
    if (counts[i]! > LONGEST_COUNT) queue[queued++] = i;
  }
  return queued;
}
