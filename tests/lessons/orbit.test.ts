// What the prose says that the figures show.
import { expect, test } from 'vitest';
import { isInside } from '~/components/figure/view.ts';
import { run } from '../figures/all.ts';

test('none of the twelve hits, until the target moves away or they brake', () => {
  const hits = (settings) => run('orbit/flower', settings).readouts.hits;
  expect([hits({}), hits({ brakes: true }), hits({ target: { x: 9, y: 0 } })]).toEqual([
    '0 / 12',
    '12 / 12',
    '10 / 12',
  ]);
});

test('a target 6 to the left is inside a radius of 4.77, and braking hits it after 1.43 s', () => {
  expect(run('orbit/circles').readouts).toEqual({ radius: '4.77', hitAfter: 'miss' });
  expect(run('orbit/braking').readouts.hitAfter).toBe('1.43');
});

test('the chord is 0 dead ahead and 2R at 90°', () => {
  const chord = (target) => run('orbit/chord', { target }).readouts.chord;
  expect([chord({ x: 0, y: 3 }), chord({ x: 3, y: 0 })]).toEqual(['0.00', '9.55']);
});

test('on the map, more speed widens the holes, and a faster turn or less speed shrinks them', () => {
  const radii = [{ speed: 20 }, {}, { speed: 5 }, { turnRate: 300 }].map(
    (settings) => run('orbit/map', settings).readouts.radius,
  );
  expect(radii).toEqual(['9.55', '4.77', '2.39', '1.91']);
});

test('the map’s last band lies beyond the picture, at the sliders’ ends too', () => {
  for (const speed of [4, 10, 20]) {
    for (const turnRate of [80, 120, 360]) {
      const { bands } = run('orbit/map', { speed, turnRate }).data;
      const offAxis = bands.at(-1).filter(({ x, y }) => Math.abs(x) > 0.01 && Math.abs(y) > 0.01);
      expect(offAxis.filter((point) => isInside({ x: [-14, 14], y: [-9, 10] }, point))).toEqual([]);
    }
  }
});

test('each mistake misses at its figure’s opening settings, where the cure hits', () => {
  const misses = (path, mistake) => run(path, { mistake }).readouts.hitAfter === 'miss';
  expect(['none', 'moreSpeed', 'speedFloor'].map((id) => misses('orbit/braking', id))).toEqual([
    false,
    true,
    true,
  ]);
  expect(['none', 'noMargin'].map((id) => misses('orbit/looping', id))).toEqual([false, true]);
});

test('a round of the volley ends with the numbers in the table', () => {
  const table = {
    noCure: 136,
    doubleSpeed: 56,
    braking: 200,
    tightening: 200,
    looping: 200,
    loopingTight: 126,
  };
  for (const [cure, hits] of Object.entries(table)) {
    expect(run('orbit/volley', { cure }, 6.4).readouts.hits).toBe(`${hits} / 200`);
  }
});
