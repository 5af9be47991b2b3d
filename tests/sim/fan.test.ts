import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  distance,
  fanAngles,
  gapWidth,
  ORIGIN,
  pointOnCircle,
  spreadAngles,
  TAU,
  toDegrees,
  toRadians,
} from '~/sim/index.ts';

const between = (min, max) => fc.double({ min, max, noNaN: true });
const fans = [fc.integer({ min: 2, max: 200 }), between(-10, 10), between(0.01, TAU)] as const;

test('4 bullets over 30° lie at −15, −5, 5 and 15', () => {
  const angles = fanAngles(4, 0, toRadians(30)).map(toDegrees);
  expect(angles).toEqual([-15, -5, 5, 15].map((angle) => expect.closeTo(angle, 9)));
});

test.each([fanAngles, spreadAngles])(
  'one bullet flies down the middle, and none is none',
  (fan) => {
    expect(fan(1, 2, 1)).toEqual([2]);
    expect(fan(1, 2, TAU)).toEqual([2]);
    expect(fan(0, 2, 1)).toEqual([]);
  },
);

test.each([fanAngles, spreadAngles])('a fan is symmetric about its centre', async (fan) => {
  const isSymmetric = (count, center, arc) => {
    const angles = fan(count, center, arc);
    const mirrored = angles.map((angle) => expect.closeTo(2 * center - angle, 9)).reverse();
    expect(angles).toHaveLength(count);
    expect(angles).toEqual(mirrored);
  };
  await fc.assert(fc.property(...fans, isSymmetric));
});

test('a fan spans its arc in equal gaps, and only an odd one has a bullet on the centre', async () => {
  const spans = (count, center, arc) => {
    const angles = fanAngles(count, center, arc);
    for (let i = 1; i < count; i++)
      expect(angles[i] - angles[i - 1]).toBeCloseTo(arc / (count - 1), 9);
    expect(angles.includes(center)).toBe(count % 2 === 1);
  };
  await fc.assert(fc.property(...fans, spans));
});

test('a spread is the plain fan, until its ends would be closer than its other bullets', async () => {
  const staysApart = (count, center, arc) => {
    const angles = spreadAngles(count, center, arc);
    const behind = TAU - (angles.at(-1) - angles[0]);
    if (TAU - arc > arc / (count - 1) + 1e-9) expect(angles).toEqual(fanAngles(count, center, arc));
    else expect(behind).toBeCloseTo(angles[1] - angles[0], 6);
  };
  await fc.assert(fc.property(...fans, staysApart), { examples: [[8, 0, TAU]] });
});

test('a gap’s width is the distance between two bullets, less their radii', async () => {
  const matches = (gap, flown, radius) => {
    const [a, b] = [1, 1 + gap].map((angle) => pointOnCircle(ORIGIN, flown, angle));
    expect(gapWidth(gap, flown, radius)).toBeCloseTo(distance(a, b) - 2 * radius, 9);
  };
  await fc.assert(fc.property(between(0, Math.PI), between(0, 1000), between(0, 10), matches));
});
