import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  distance,
  ORIGIN,
  pointOnCircle,
  ringAngles,
  ringPositions,
  TAU,
  toDegrees,
  toRadians,
} from '~/sim/index.ts';
import { near } from './close.ts';

const coordinate = fc.integer({ min: -1000, max: 1000 });

test('radius 2 at 30° steps gives 12 bullets, the second at (1.732, 1), the last at 330°', () => {
  const positions = ringPositions(ORIGIN, 2, 12);
  expect(positions).toHaveLength(12);
  expect(positions.slice(0, 2)).toEqual([near(2, 0), near(1.732, 1, 3)]);
  expect(toDegrees(ringAngles(12).at(-1))).toBeCloseTo(330, 9);
});

test('centre (3, 4), radius 2 and 90° gives (3, 6)', () => {
  expect(pointOnCircle({ x: 3, y: 4 }, 2, toRadians(90))).toEqual(near(3, 6));
});

test('any count is spaced evenly on its circle, from the last back to the first too', async () => {
  const isEven = (x, y, radius, count) => {
    const positions = ringPositions({ x, y }, radius, count);
    const chord = 2 * radius * Math.sin(Math.PI / count);
    const faults = positions.flatMap((position, i) => [
      distance(position, { x, y }) - radius,
      distance(position, positions[(i + 1) % count]) - chord,
    ]);
    expect(positions).toHaveLength(count);
    expect(Math.max(...faults.map(Math.abs))).toBeLessThan(1e-9);
  };
  await fc.assert(
    fc.property(coordinate, coordinate, fc.nat(100), fc.integer({ min: 1, max: 500 }), isEven),
  );
});

test('the start angle turns the whole ring', () => {
  const expected = [1, 1 + TAU / 3, 1 + (2 * TAU) / 3];
  expect(ringAngles(3, 1)).toEqual(expected.map((angle) => expect.closeTo(angle, 12)));
});

test('a ring of no bullets is empty', () => {
  expect(ringPositions(ORIGIN, 2, 0)).toEqual([]);
});
