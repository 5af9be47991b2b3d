import { TAU, wrapAngle } from './angle.ts';

/** The same direction from 0 up to 2π, like Unity's `eulerAngles.z`. */
export function unsignedAngle(angle: number): number {
  const wrapped = wrapAngle(angle);
  return wrapped < 0 ? (wrapped + TAU) % TAU : wrapped;
}

/** The same direction with zero at +y, like Unity's `SignedAngle` from up. */
export function angleFromUp(angle: number): number {
  return wrapAngle(angle - Math.PI / 2);
}

/** The error plus 180, as some Unity scripts find it. All in degrees. */
export function shiftedError(signedFromUp: number, heading: number): number {
  const a = (signedFromUp + 270) % 360;
  const d = (a - heading + 360) % 360;
  return d;
}
