// The sim's functions, given the plainer records that the ports use in place of the sim's own.
import * as sim from '~/sim/index.ts';

export type Seeker = {
  position: sim.Vec2;
  age: number;
  lockRange: number;
  grip: number;
  rescan: number;
  target: number | null;
  lastScan: number | null;
};

export function updateLock(seeker: Seeker, enemies: sim.Enemy[]): Seeker {
  const { position, lockRange: range, target: lock } = seeker;
  const lastScan = seeker.lastScan === null ? null : { age: seeker.lastScan, position };
  const whole = { ...seeker, heading: 0, speed: 0, turnRate: 0, range, lock, lastScan };
  const updated = sim.updateLock(whole, enemies, sim.chooseNearest);
  return { ...seeker, target: updated.lock, lastScan: updated.lastScan?.age ?? null };
}

export function isOutside(
  position: sim.Vec2,
  { least, greatest }: Record<string, sim.Vec2>,
): boolean {
  return sim.isOutside(position, { x: [least.x, greatest.x], y: [least.y, greatest.y] });
}
