import { wrapAngle } from '../angle.ts';

/** @instead spriteRotation */
export function noArtOffset(heading: number): number {
  return wrapAngle(heading);
}
