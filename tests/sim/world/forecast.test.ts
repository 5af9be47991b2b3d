import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { createWorld, editWorld, placePlayer, stepWorld } from '~/sim/index.ts';
import { countDown, LONGEST_COUNT } from '~/sim/world/countdown.ts';
import { between, oneShot, outcome, pointWithin, run } from './scenes.ts';

const sometimes = (arbitrary) => fc.oneof(fc.constant(0), arbitrary);

const bullet = fc.record({
  speed: between(0, 600),
  size: between(1, 16),
  lifetime: between(0.2, 3),
  acceleration: sometimes(between(0, 1000)),
  endSpeed: between(0, 900),
  curve: sometimes(between(-3, 3)),
  turnRate: sometimes(between(0, 6)),
  range: between(10, 500),
  grip: between(1, 2),
  brake: fc.boolean(),
});

const emitter = fc.record({
  foe: fc.constantFrom('player', 'targets'),
  layout: fc.constantFrom('swarm', 'ring'),
  population: fc.constant(150),
  interval: fc.constant(0.2),
  speedJitter: sometimes(between(0, 1)),
  bullets: fc.tuple(bullet),
});

const target = fc.record({
  x: between(-30, 30),
  y: between(-30, 30),
  path: fc.constantFrom('still', 'circle', 'bounce'),
  speed: between(0, 400),
  health: fc.integer({ min: 1, max: 30 }),
  respawn: between(0, 0.5),
});

const pattern = fc.record({
  emitters: fc.array(emitter, { minLength: 1, maxLength: 2 }),
  targets: fc.array(target, { minLength: 1, maxLength: 2 }),
});

test('forecasts change nothing, however the bullets, the targets and the player move', async () => {
  let hits = 0;
  let spared = 0;
  const moves = fc.record({ stride: pointWithin(4, 4), jump: pointWithin(400, 300) });
  const property = fc.property(pattern, moves, (draft, { stride, jump }) => {
    const forecast = createWorld(draft);
    const watched = createWorld(draft);
    for (let step = 0; step < 150; step++) {
      for (const { pools } of watched.emitters) pools[0].safeFor.fill(0);
      for (const world of [forecast, watched]) {
        const { x, y } = world.player.position;
        placePlayer(world, step === 90 ? jump : { x: x + stride.x, y: y + stride.y });
        stepWorld(world);
      }
    }
    expect(outcome(forecast)).toEqual(outcome(watched));
    hits += forecast.hits + forecast.player.hits;
    const [{ safeFor, count }] = forecast.emitters[0].pools;
    spared += safeFor.subarray(0, count).filter((steps) => steps > 0).length;
  });
  await fc.assert(property, { numRuns: 150 });
  expect(hits).toBeGreaterThan(3000);
  expect(spared).toBeGreaterThan(3000);
});

test('an edit that puts a target in the way, or shortens a life, takes effect at once', () => {
  const far = { id: 1, x: -300, y: 0 };
  const flying = () => run(createWorld({ emitters: [oneShot()], targets: [far] }), 30);
  const blocked = flying();
  editWorld(blocked, { ...blocked.pattern, targets: [{ ...far, x: 75 }] });
  expect(run(blocked, 1).hits).toBe(1);
  const shortened = flying();
  editWorld(shortened, { emitters: [oneShot({ lifetime: 0.1 })], targets: [far] });
  expect(run(shortened, 1).live).toBe(0);
});

test('a pool too large to be moved in one batch moves each bullet once', () => {
  const swarm = { layout: 'swarm', population: 10_003, bullets: [{ speed: 1500, lifetime: 30 }] };
  const world = run(createWorld({ emitters: [swarm] }), 1);
  const pool = world.emitters[0].pools[0];
  const bullets = () => Array.from({ length: pool.count }, (_, i) => i);
  const due = new Map(bullets().map((i) => [pool.launched[i], pool.x[i] + 50 * pool.dirX[i]]));
  run(world, 2);
  const survivors = bullets().filter((i) => due.has(pool.launched[i]));
  expect(survivors.length).toBeGreaterThan(9000);
  expect(survivors.length).toBeLessThan(10_003);
  const astray = survivors.filter((i) => Math.abs(pool.x[i] - due.get(pool.launched[i])) > 1e-9);
  expect(astray).toEqual([]);
});

test('counting down by words finds what counting one by one finds, and touches nothing else', async () => {
  const count = fc.oneof(fc.nat(3), fc.nat(LONGEST_COUNT));
  const counts = fc.array(count, { maxLength: 40, size: 'max' });
  const by = fc.integer({ min: 1, max: 4 });
  const property = fc.property(counts, fc.nat(6), fc.nat(6), by, (before, start, spare, by) => {
    const end = Math.max(before.length - spare, start);
    const after = Uint8Array.from(before);
    const queue = new Int32Array(before.length);
    const queued = countDown(after, start, end, by, queue);
    const wanted = before.map((left, i) => (i >= start && i < end ? left - by : left));
    expect([...queue.subarray(0, queued)]).toEqual([...wanted.keys()].filter((i) => wanted[i] < 0));
    expect(wanted.map((left, i) => (left < 0 ? left : after[i]))).toEqual(wanted);
  });
  await fc.assert(property);
});
