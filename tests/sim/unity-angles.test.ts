import { expect, test } from 'vitest';
import {
  angleFromUp,
  shiftedError,
  toDegrees,
  toRadians,
  unsignedAngle,
  wrapAngle,
} from '~/sim/index.ts';

const whole = (radians) => Math.round(toDegrees(radians)) + 0;

test('right, up, left and down read 0, 90, 180, 270 in one system and −90, 0, 90, 180 in the other', () => {
  const directions = [0, 90, 180, -90].map(toRadians);
  expect(directions.map(unsignedAngle).map(whole)).toEqual([0, 90, 180, 270]);
  expect(directions.map(angleFromUp).map(whole)).toEqual([-90, 0, 90, 180]);
});

test('an angle a hair below zero is not rounded up to a whole turn', () => {
  expect(unsignedAngle(-1e-20)).toBe(0);
});

test('d − 180 is the wrapped error for every pair of whole degrees, but −180 dead astern', () => {
  const exceptions = new Set();
  for (let heading = 0; heading < 360; heading++) {
    for (let bearing = 0; bearing < 360; bearing++) {
      const found = shiftedError(whole(angleFromUp(toRadians(bearing))), heading) - 180;
      const error = whole(wrapAngle(toRadians(bearing - heading)));
      if (found !== error) exceptions.add(`${found} for ${error}`);
    }
  }
  expect([...exceptions]).toEqual(['-180 for 180']);
});
