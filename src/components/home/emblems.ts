import type { Color } from '~/components/figure/palette.ts';
import { fly, pathOf } from '~/sim/demos/flight.ts';
import {
  fanAngles,
  lerp,
  ORIGIN,
  pointOnCircle,
  randomAt,
  ringAngles,
  ringPositions,
  steerLimited,
  toRadians,
  type Vec2,
} from '~/sim/index.ts';

/** Part of a lesson's small picture, within x ±8 and y ±4.5: a line, or dots of a radius. */
export type Mark = {
  readonly points: readonly Vec2[];
  readonly color: Color;
  readonly dot?: number;
  readonly dashed?: boolean;
};

const at = (x: number, y: number): Vec2 => ({ x, y });
const dots = (points: readonly Vec2[], color: Color = 'bullet', dot: number = 0.28): Mark => ({
  points,
  color,
  dot,
});
const gun = (point: Vec2): Mark => dots([point], 'ink', 0.45);
const prey = (...points: Vec2[]): Mark => dots(points, 'target', 0.45);
const upTo = (count: number): number[] => Array.from({ length: count }, (_, index) => index);

function stream(from: Vec2, to: Vec2, count: number): Vec2[] {
  return upTo(count).map((index) => lerp(from, to, (index + 1) / (count + 1)));
}

function hoop(center: Vec2, radius: number, color: Color): Mark {
  return {
    points: [...ringPositions(center, radius, 48), pointOnCircle(center, radius, 0)],
    color,
    dashed: true,
  };
}

function chase(
  from: Vec2,
  degrees: number,
  turnRate: number,
  target: Vec2,
  color: Color = 'bullet',
): Mark {
  const missile = { position: from, heading: toRadians(degrees), speed: 6, turnRate, age: 0 };
  const plan = {
    missile,
    targetAt: () => target,
    steer: steerLimited,
    dt: 1 / 20,
    lifetime: 4.2,
    hitRadius: 0.4,
  };
  return { points: pathOf(fly(plan)), color };
}

const LEFT = at(-6, -2);
const RIGHT = at(5.5, 2);

export const emblems: Readonly<Record<string, readonly Mark[]>> = {
  circle: [
    hoop(ORIGIN, 3.5, 'radius'),
    dots(ringPositions(ORIGIN, 3.5, 16)),
    dots(ringPositions(ORIGIN, 1.9, 16), 'bullet', 0.17),
    gun(ORIGIN),
  ],
  aim: [
    { points: [LEFT, at(5.5, -2), RIGHT], color: 'ghost', dashed: true },
    dots(stream(LEFT, RIGHT, 7)),
    gun(LEFT),
    prey(RIGHT),
  ],
  homing: [
    chase(at(-6, -1), 100, 1.7, at(5.5, 0)),
    chase(at(-6, -1), -80, 2.2, at(5.5, 0)),
    gun(at(-6, -1)),
    prey(at(5.5, 0)),
  ],
  chase: [
    chase(LEFT, 110, 1.5, at(5.5, -1)),
    chase(LEFT, 110, 2.2, at(5.5, -1), 'bulletB'),
    chase(LEFT, 110, 4, at(5.5, -1), 'bulletC'),
    chase(LEFT, 110, 99, at(5.5, -1), 'bulletD'),
    gun(LEFT),
    prey(at(5.5, -1)),
  ],
  orbit: [
    chase(at(0, -3.4), 0, 1.8, at(0.2, -0.6)),
    { points: [at(-6, -3.4), at(0, -3.4)], color: 'bullet' },
    gun(at(-6, -3.4)),
    prey(at(0.2, -0.6)),
  ],
  targets: [
    hoop(at(-2, 0), 3.8, 'radius'),
    chase(at(-6, -2), 70, 2.2, at(0.5, 1)),
    dots([at(3, -2.5), at(4, 2.8), at(6, 0), at(0.5, -3.6)], 'ghost', 0.45),
    gun(LEFT),
    prey(at(0.5, 1)),
  ],
  patterns: [
    ...upTo(9).map((turn) =>
      dots(
        ringAngles(6, turn * 0.17).map((angle) => pointOnCircle(ORIGIN, 0.9 + turn * 0.4, angle)),
        turn % 2 ? 'bullet' : 'target',
        0.13 + turn * 0.018,
      ),
    ),
    gun(ORIGIN),
  ],
  leading: [
    { points: [at(-3, 3), at(5, 3)], color: 'target', dashed: true },
    dots(stream(at(-4, -3), at(5, 3), 6)),
    hoop(at(5, 3), 0.7, 'target'),
    gun(at(-4, -3)),
    prey(at(-3, 3)),
  ],
  time: [4, 9, 19].map((count, row) =>
    dots(
      stream(at(-7.5, 2.5 - row * 2.5), at(7.5, 2.5 - row * 2.5), count),
      (['bullet', 'bulletB', 'bulletC'] as const)[row],
    ),
  ),
  hits: [
    hoop(ORIGIN, 2.6, 'radius'),
    { points: [at(-6, -1.5), at(6, 1.5)], color: 'bullet' },
    dots([at(-6, -1.5), at(6, 1.5)], 'bullet', 0.4),
    dots([ORIGIN], 'target', 0.9),
  ],
  swarm: [
    dots(
      upTo(260).map((index) =>
        pointOnCircle(
          at(-6, 0),
          1 + 12 * Math.sqrt(randomAt(1, index)),
          fanAngles(260, 0, 0.62)[index] ?? 0,
        ),
      ),
      'bullet',
      0.1,
    ),
    gun(at(-6, 0)),
  ],
};
