import { wrapAngle } from './angle.ts';

/**
 * How far to rotate a sprite so that its nose points along `heading`.
 * `artAngle` is where the nose points in the unrotated picture.
 */
export function spriteRotation(heading: number, artAngle: number): number {
  return wrapAngle(heading - artAngle);
}
