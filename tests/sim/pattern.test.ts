import { expect, test } from 'vitest';
import {
  ORIGIN,
  spiralAngles,
  splitBullet,
  stackSpeeds,
  stepCurving,
  TAU,
  toDegrees,
  toRadians,
} from '~/sim/index.ts';
import { near } from './close.ts';

const launched = { position: ORIGIN, heading: 0, speed: 4, turnRate: 2, age: 0 };
const inDegrees = (angles) => angles.map((angle) => Math.round(toDegrees(angle)));

function flown(seconds, hertz, curve, endSpeed, acceleration) {
  let bullet = launched;
  for (let step = 0; step < seconds * hertz; step++) {
    bullet = stepCurving(bullet, curve, endSpeed, acceleration, 1 / hertz);
  }
  return bullet;
}

test('each volley of a spiral starts one turn past the last', () => {
  expect(inDegrees(spiralAngles(3, toRadians(10), 0))).toEqual([0, 120, 240]);
  expect(inDegrees(spiralAngles(3, toRadians(10), 4))).toEqual([40, 160, 280]);
});

test('a stack’s speeds rise in equal steps', () => {
  expect(stackSpeeds(3, 2, 0.5)).toEqual([2, 2.5, 3]);
});

test.each([30, 60, 144])(
  'at %i Hz, speed changes at its rate and stops at the end speed',
  (hertz) => {
    expect(flown(1, hertz, 0, 1, 2).speed).toBeCloseTo(2, 9);
    expect(flown(3, hertz, 0, 1, 2).speed).toBe(1);
    expect(flown(3, hertz, 0, 7, 2).speed).toBe(7);
  },
);

test('a steady curve is a circle of radius speed ÷ curve', () => {
  expect(flown(2, 1000, TAU / 4, 4, 0).position).toEqual(near(0, (2 * 4) / (TAU / 4), 2));
  expect(flown(4, 60, TAU / 4, 4, 0)).toMatchObject({
    position: near(0, 0),
    age: expect.closeTo(4),
  });
});

test('children start where the parent was, fanned about its heading, at age 0', () => {
  const parent = { ...launched, position: { x: 3, y: 1 }, heading: toRadians(90), age: 2 };
  const children = splitBullet(parent, 3, toRadians(60));
  expect(inDegrees(children.map((child) => child.heading))).toEqual([60, 90, 120]);
  for (const child of children) expect(child).toMatchObject({ position: parent.position, age: 0 });
});
