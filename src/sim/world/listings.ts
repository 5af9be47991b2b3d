// The bands' copy of the targets: records side by side in one `DataView`, each known by its first byte.

const X = 0;
const Y = 8;
const HANDICAP = 16;
const GREATEST_SO_FAR = 24;
const LEAST_FROM_HERE = 32;
const TARGET = 40;

/** The bytes in a listing. */
export const LISTING: number = 48;

/** Room for `count` listings. */
export function createListings(count: number): DataView {
  return new DataView(new ArrayBuffer(count * LISTING));
}

/** Writes a target's position and handicap, as the grid has them. */
export function setSpot(
  listings: DataView,
  at: number,
  x: number,
  y: number,
  handicap: number,
): void {
  listings.setFloat64(at + X, x, true);
  listings.setFloat64(at + Y, y, true);
  listings.setFloat64(at + HANDICAP, handicap, true);
}

/** Writes a target's index, and its `place`: a number that the listings are roughly in order of. */
export function setTarget(listings: DataView, at: number, target: number, place: number): void {
  listings.setInt32(at + TARGET, target, true);
  listings.setFloat64(at + LEAST_FROM_HERE, place, true);
}

/** Readies `clearance`, once every listing before `end` is written. */
export function boundPlaces(listings: DataView, end: number): void {
  let greatest = -Infinity;
  for (let at = 0; at < end; at += LISTING) {
    greatest = Math.max(greatest, listings.getFloat64(at + LEAST_FROM_HERE, true));
    listings.setFloat64(at + GREATEST_SO_FAR, greatest, true);
  }
  let least = Infinity;
  for (let at = end - LISTING; at >= 0; at -= LISTING) {
    least = Math.min(least, listings.getFloat64(at + LEAST_FROM_HERE, true));
    listings.setFloat64(at + LEAST_FROM_HERE, least, true);
  }
}

/** Every listing before `first`, or from `end` on, has a place at least this far from `place`. */
export function clearance(listings: DataView, first: number, end: number, place: number): number {
  const below = place - listings.getFloat64(first - LISTING + GREATEST_SO_FAR, true);
  const above = listings.getFloat64(end + LEAST_FROM_HERE, true) - place;
  return Math.max(Math.min(below, above), 0);
}

/** The index of a listing's target. */
export function targetAt(listings: DataView, at: number): number {
  return listings.getInt32(at + TARGET, true);
}

/** The square of the distance to a listing's target. */
export function squaredAt(listings: DataView, at: number, x: number, y: number): number {
  const dx = listings.getFloat64(at + X, true) - x;
  const dy = listings.getFloat64(at + Y, true) - y;
  return dx * dx + dy * dy;
}

/** What that is multiplied by to give its score. */
export function handicapAt(listings: DataView, at: number): number {
  return listings.getFloat64(at + HANDICAP, true);
}
