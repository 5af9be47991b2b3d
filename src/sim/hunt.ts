import { sweptHit } from './hit.ts';
import { type Steering, stepMissile } from './missile.ts';
import {
  canTarget,
  type Enemy,
  type keepsLock,
  type Seeker,
  type TargetRule,
  updateLock,
} from './targeting.ts';
import { TIME_SLACK } from './timer.ts';
import { distance, distanceSquared, type Vec2 } from './vector.ts';

/** How the missiles of a hunt choose, chase and hurt. */
export type HuntRules = {
  readonly choose: TargetRule;
  /** `keepsLock` unless given. */
  readonly keeps?: typeof keepsLock;
  readonly steer: Steering;
  /** The health that one hit takes. */
  readonly damage: number;
  /** Seconds. */
  readonly lifetime: number;
  readonly hitRadius: number;
};

/** One missile's step through a crowd. */
export type HuntStep<S extends Seeker = Seeker> = {
  readonly seeker: S;
  readonly enemies: readonly Enemy[];
  /** The index of the enemy that it hit in this step. */
  readonly struck: number | null;
  /** Whether it has hit or expired, and should be removed. */
  readonly spent: boolean;
};

/** The first enemy that a step touches, passing through all it may not chase. */
function firstStruck(
  from: Vec2,
  to: Vec2,
  enemies: readonly Enemy[],
  hitRadius: number,
): number | null {
  const reach = distance(from, to) + hitRadius;
  let first: number | null = null;
  let earliest = Infinity;
  for (let index = 0; index < enemies.length; index++) {
    const enemy = enemies[index] as Enemy;
    if (distanceSquared(from, enemy.position) > reach * reach) continue;
    const contact = sweptHit(from, to, enemy.position, hitRadius);
    if (contact !== null && contact < earliest && canTarget(enemy)) {
      first = index;
      earliest = contact;
    }
  }
  return first;
}

/** The enemies after the one at `index` has lost `damage` health. */
function damageEnemy(
  enemies: readonly Enemy[],
  index: number,
  damage: number,
): Enemy[] {
  return enemies.map((enemy, each) =>
    each === index
      ? { ...enemy, health: Math.max(enemy.health - damage, 0) }
      : enemy,
  );
}

/** Chooses, steers, moves, then hurts the first enemy touched. */
export function stepHunt<S extends Seeker>(
  before: S,
  enemies: readonly Enemy[],
  rules: HuntRules,
  dt: number,
): HuntStep<S> {
  const locked = updateLock(before, enemies, rules.choose, rules.keeps);
  const target = locked.lock === null ? null : enemies[locked.lock]?.position;
  const moved = stepMissile(locked, target ?? null, rules.steer, dt);
  const seeker = { ...locked, ...moved };
  const { position, age } = seeker;
  const struck = firstStruck(
    before.position,
    position,
    enemies,
    rules.hitRadius,
  );
  if (struck === null) {
    const spent = age >= rules.lifetime - TIME_SLACK;
    return { seeker, enemies, struck, spent };
  }
  const hurt = damageEnemy(enemies, struck, rules.damage);
  return { seeker, enemies: hurt, struck, spent: true };
}
