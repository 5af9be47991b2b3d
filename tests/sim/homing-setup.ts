import { fly, ORIGIN, steerLimited, toRadians } from '~/sim/index.ts';

/** From (0, 0), heading +x, at 10 units and 120° a second. */
export const MISSILE = {
  position: ORIGIN,
  heading: 0,
  speed: 10,
  turnRate: toRadians(120),
  age: 0,
};

/** That missile's flight at a still target, with a hit radius of 0.25. */
export function flyAt(target, { steer = steerLimited, hertz = 60 } = {}) {
  return fly({
    missile: MISSILE,
    targetAt: () => target,
    steer,
    dt: 1 / hertz,
    lifetime: 10,
    hitRadius: 0.25,
  });
}
