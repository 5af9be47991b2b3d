import { expect, test } from 'vitest';
import {
  angleFromUp,
  headingsOver,
  shiftedError,
  steeringBy,
  toDegrees,
  toRadians,
  turnToward,
  unsignedAngle,
  withUnsignedAngles,
  wrapAngle,
  wrongWayMap,
} from '~/sim/index.ts';
import { flyAt } from './homing-setup.ts';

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

test('steering by turnToward is limited steering', () => {
  const target = { x: -8, y: 12 };
  expect(flyAt(target, { steer: steeringBy(turnToward) })).toEqual(flyAt(target));
});

test('a clamped turn takes whole steps, then just what is left', () => {
  expect(headingsOver(turnToward, 0, toRadians(5), toRadians(2), 4).map(whole)).toEqual([
    0, 2, 4, 5, 5,
  ]);
});

test('turnToward goes the wrong way nowhere, and its opposite everywhere', () => {
  const away = (heading, desired, maxTurn) => turnToward(heading, desired + Math.PI, maxTurn);
  expect(wrongWayMap(withUnsignedAngles(turnToward), 72).flat()).not.toContain(true);
  expect(wrongWayMap(away, 72).flat()).not.toContain(false);
});
