import { bearing, turnToward } from './angle.ts';
import { move, velocityAlong } from './bullet.ts';
import type { Vec2 } from './vector.ts';

/** A bullet that always flies the way it points. */
export type Missile = {
  readonly position: Vec2;
  /** Radians. */
  readonly heading: number;
  /** Units per second. */
  readonly speed: number;
  /** Radians per second. */
  readonly turnRate: number;
  /** Seconds since launch. */
  readonly age: number;
};

/** A way to chase: the missile after `dt` seconds of steering, not yet moved. */
export type Steering<M extends Missile = Missile> = (
  missile: M,
  target: Vec2,
  dt: number,
) => M;

/** Turns toward the target, no faster than the missile's turn rate. */
export function steerLimited(
  missile: Missile,
  target: Vec2,
  dt: number,
): Missile {
  const desired = bearing(missile.position, target, missile.heading);
  const maxTurn = missile.turnRate * dt;
  const heading = turnToward(missile.heading, desired, maxTurn);
  return { ...missile, heading };
}

/** Steers, then moves. With no target the missile flies straight on. */
export function stepMissile<M extends Missile>(
  missile: M,
  target: Vec2 | null,
  steer: Steering<M>,
  dt: number,
): M {
  const steered = target ? steer(missile, target, dt) : missile;
  const velocity = velocityAlong(steered.heading, steered.speed);
  const position = move(steered.position, velocity, dt);
  return { ...steered, position, age: steered.age + dt };
}
