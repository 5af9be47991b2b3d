/**
 * `count` angles spread evenly about `center`, with `arc` radians from the
 * first to the last. A fan of one flies down the middle.
 */
export function fanAngles(
  count: number,
  center: number,
  arc: number,
): number[] {
  const gap = count > 1 ? arc / (count - 1) : 0;
  const middle = (count - 1) / 2;
  const angles: number[] = [];
  for (let i = 0; i < count; i++) {
    angles.push(center + (i - middle) * gap);
  }
  return angles;
}
