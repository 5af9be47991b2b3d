import type { Missile } from './missile.ts';
import { isInsideTurn } from './orbit.ts';
import { TIME_SLACK } from './timer.ts';
import { distance, type Vec2 } from './vector.ts';

/** Something that a missile might chase. */
export type Enemy = {
  readonly position: Vec2;
  /** Dead at 0 or below. */
  readonly health: number;
  /** Above 0. At 2 it counts as half as far away. */
  readonly priority: number;
  /** False for what missiles must leave alone, such as a pickup. */
  readonly targetable: boolean;
};

/** Whether a missile may chase this at all. */
export function canTarget(enemy: Enemy): boolean {
  return enemy.health > 0 && enemy.targetable;
}

/** The index of the best enemy in range, or null. The first wins a tie. */
export function nearestInRange(
  from: Vec2,
  enemies: readonly Enemy[],
  range: number,
): number | null {
  let best: number | null = null;
  let bestScore = Infinity;
  for (let index = 0; index < enemies.length; index++) {
    const enemy = enemies[index] as Enemy;
    if (!canTarget(enemy)) continue;
    const gap = distance(from, enemy.position);
    const score = gap / enemy.priority;
    if (gap <= range && score < bestScore) {
      best = index;
      bestScore = score;
    }
  }
  return best;
}

/** As `nearestInRange`, but passes over enemies inside the turning circles. */
export function nearestReachable(
  missile: Missile,
  enemies: readonly Enemy[],
  range: number,
): number | null {
  const candidates = enemies.map((enemy) => ({
    ...enemy,
    targetable: enemy.targetable && !isInsideTurn(missile, enemy.position),
  }));
  return nearestInRange(missile.position, candidates, range);
}

/** Whether a lock still holds. `keepRange` is the range times the grip. */
export function keepsLock(
  from: Vec2,
  enemy: Enemy,
  keepRange: number,
): boolean {
  if (!canTarget(enemy)) return false;
  return distance(from, enemy.position) <= keepRange;
}

/** A missile that finds its own targets. Times are in seconds. */
export type Seeker = Missile & {
  /** How far away it can take a lock. */
  readonly range: number;
  /** It keeps a lock out to this many times its range. At least 1. */
  readonly grip: number;
  /** The time between searches. At 0 it searches on every step. */
  readonly rescan: number;
  /** The index of the enemy that it is chasing. */
  readonly lock: number | null;
  /** Its age and position at its latest search. */
  readonly lastScan: { readonly age: number; readonly position: Vec2 } | null;
};

/** A way to choose: the index of an enemy, or null to keep the present lock. */
export type TargetRule = (
  seeker: Seeker,
  enemies: readonly Enemy[],
) => number | null;

/** The rule that takes the best enemy in range. */
export function chooseNearest(
  seeker: Seeker,
  enemies: readonly Enemy[],
): number | null {
  return nearestInRange(seeker.position, enemies, seeker.range);
}

/** The rule that takes the best enemy in range that it can turn onto. */
export function chooseReachable(
  seeker: Seeker,
  enemies: readonly Enemy[],
): number | null {
  return nearestReachable(seeker, enemies, seeker.range);
}

/** Drops a lock that no longer holds, then searches if a search is due. */
export function updateLock<S extends Seeker>(
  seeker: S,
  enemies: readonly Enemy[],
  choose: TargetRule,
  keeps: typeof keepsLock = keepsLock,
): S {
  const { age, position, lastScan } = seeker;
  const held = seeker.lock === null ? undefined : enemies[seeker.lock];
  const holds = held && keeps(position, held, seeker.range * seeker.grip);
  const kept = holds ? seeker.lock : null;
  if (lastScan && age < lastScan.age + seeker.rescan - TIME_SLACK) {
    return { ...seeker, lock: kept };
  }
  const lock = choose(seeker, enemies) ?? kept;
  return { ...seeker, lock, lastScan: { age, position } };
}
