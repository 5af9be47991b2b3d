import { circlesTouch } from './hit.ts';
import type { Vec2 } from './vector.ts';

/** What a bullet is doing to the player. */
export type Touch = 'hit' | 'graze' | 'clear';

/**
 * Whether a bullet hits the ship, or only brushes past it. Both radii include
 * the bullet's own, and `grazeRadius` is the larger.
 */
export function touchOf(
  bullet: Vec2,
  ship: Vec2,
  hitRadius: number,
  grazeRadius: number,
): Touch {
  if (circlesTouch(bullet, ship, hitRadius)) return 'hit';
  return circlesTouch(bullet, ship, grazeRadius) ? 'graze' : 'clear';
}
