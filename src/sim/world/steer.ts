import type { BulletPool } from './pool.ts';

/**
 * The most that a bullet may turn in one step, as the cosine and sine of that
 * angle.
 */
export type TurnLimit = { readonly cos: number; readonly sin: number };

/**
 * The limit for `maxTurn` radians: all the trigonometry that a whole pool needs
 * in a step.
 */
export function turnLimit(maxTurn: number): TurnLimit {
  const angle = Math.min(maxTurn, Math.PI);
  return { cos: Math.cos(angle), sin: Math.sin(angle) };
}

/** Turns bullet `i` by the angle that has this cosine and sine. */
export function rotateBullet(
  pool: BulletPool,
  i: number,
  cos: number,
  sin: number,
): void {
  const dirX = pool.dirX[i]!;
  const dirY = pool.dirY[i]!;
  pool.dirX[i] = dirX * cos - dirY * sin;
  pool.dirY[i] = dirX * sin + dirY * cos;
}

/**
 * Turns bullet `i` toward a target that is (`toX`, `toY`) away, by dot and
 * cross products.
 */
export function steerByProducts(
  pool: BulletPool,
  i: number,
  toX: number,
  toY: number,
  limit: TurnLimit,
): void {
  const squared = toX * toX + toY * toY;
  if (squared === 0) return;
  const distance = Math.sqrt(squared);
  const dirX = pool.dirX[i]!;
  const dirY = pool.dirY[i]!;
  const dot = dirX * toX + dirY * toY;
  const cross = dirX * toY - dirY * toX;

  // The heading after a full turn: left if cross is positive, else right.
  const sin = limit.sin * (2 * Number(cross >= 0) - 1);
  const turnedX = dirX * limit.cos - dirY * sin;
  const turnedY = dirX * sin + dirY * limit.cos;

  // Within one turn, face the target instead. Choosing by weights of 1 and 0
  // is faster than an `if` whose outcome the processor cannot guess.
  const facing = Number(dot >= limit.cos * distance);
  const share = facing * (1 / distance);
  pool.dirX[i] = share * toX + (1 - facing) * turnedX;
  pool.dirY[i] = share * toY + (1 - facing) * turnedY;
}
