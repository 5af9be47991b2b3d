import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  addBullet,
  chooseNearest,
  createWorld,
  editWorld,
  NO_TARGET,
  randomAt,
  stepWorld,
  updateLock,
} from '~/sim/index.ts';
import { asEnemy, between, bulletsOf, oneShot, plainScan, pointWithin, run } from './scenes.ts';

const LATTICE = 50;
const snap = ({ x, y }) => ({
  x: LATTICE * Math.round(x / LATTICE),
  y: LATTICE * Math.round(y / LATTICE),
});

// A lattice makes exact ties, and targets on one spot.
const place = fc.oneof(
  pointWithin(400, 300),
  pointWithin(800, 600),
  pointWithin(20, 20),
  pointWithin(100, 100).map(snap),
);
const target = fc.record({
  place,
  priority: fc.constantFrom(1, 1, 0.25, 2, 8),
  untargetable: fc.constantFrom(false, false, false, true),
});
const range = fc.oneof(between(10, 1200), fc.constantFrom(LATTICE, 2 * LATTICE));

function scatter(seed, count, spread) {
  return Array.from({ length: count }, (_, i) => {
    const x = (2 * randomAt(seed, 2 * i) - 1) * spread;
    const y = (2 * randomAt(seed, 2 * i + 1) - 1) * spread;
    return i % 4 === 0 ? snap({ x, y }) : { x, y };
  });
}

test.each([
  ['one target', 1, 50],
  ['a few bullets, which search the grid', 200, 40],
  ['a crowd, which shares shortlists', 30, 1200],
])('each bullet locks what a plain scan finds, with %s', async (_, mostTargets, bullets) => {
  let locked = 0;
  const property = fc.property(
    fc.array(target, { maxLength: mostTargets, size: 'max' }),
    fc.boolean(),
    fc.tuple(range, range),
    fc.nat(),
    fc.constantFrom(30, 120, 430, 900),
    (crowd, equal, ranges, seed, spread) => {
      const still = { turnRate: 1, speed: 0, size: 1, rescan: 0 };
      const world = createWorld({
        emitters: ranges.map((own) => oneShot({ ...still, range: own }, { muted: true })),
        targets: crowd.map(({ place, priority, untargetable }) => {
          return {
            ...place,
            priority: equal ? 1 : priority,
            untargetable,
            radius: 1,
            invulnerable: true,
          };
        }),
      });
      const pools = world.emitters.map((emitter) => emitter.pools[0]);
      for (const [index, pool] of pools.entries()) {
        for (const position of scatter(seed + index, bullets, spread)) {
          addBullet(pool, position, { x: 1, y: 0 }, 0);
        }
      }
      stepWorld(world);
      for (const [index, { count, x, y, lock }] of pools.entries()) {
        const expected = Array.from({ length: count }, (_, i) =>
          plainScan(world.targets, { x: x[i], y: y[i] }, ranges[index]),
        );
        expect([...lock.subarray(0, count)]).toEqual(expected);
        locked += expected.filter((found) => found !== NO_TARGET).length;
      }

      // A search starts from the lock that is held, so hand each locked bullet's to the next.
      const locks = () => pools.map(({ lock, count }) => [...lock.subarray(0, count)]);
      const best = locks();
      for (const [index, pool] of pools.entries()) {
        const holders = [...best[index].keys()].filter((i) => best[index][i] !== NO_TARGET);
        for (const [place, i] of holders.entries()) {
          if (place % 2 === 1) pool.lock[i] = best[index][holders[place - 1]];
        }
      }
      stepWorld(world);
      expect(locks()).toEqual(best);
    },
  );
  await fc.assert(property, { numRuns: 150 });
  expect(locked).toBeGreaterThan(20 * bullets);
});

test.each([
  ['on a lattice, where many are equally near', (seed) => scatter(seed, 400, 300).map(snap)],
  ['strewn evenly, with bullets beyond them on every side', (seed) => scatter(seed, 400, 300)],
  ['in a thin column', (seed) => scatter(seed, 12, 300).map(({ x, y }) => ({ x: x / 30, y }))],
])('bullets lock what a plain scan finds among targets %s', (_, placesOf) => {
  for (let seed = 0; seed < 12; seed++) {
    const world = createWorld({
      emitters: [oneShot({ turnRate: 1, speed: 0, size: 1, range: 1200 }, { muted: true })],
      targets: placesOf(seed).map((place) => ({ ...place, radius: 1, invulnerable: true })),
    });
    const [pool] = world.emitters[0].pools;
    for (const position of scatter(seed + 100, 10 * world.targets.length, 420)) {
      addBullet(pool, position, { x: 1, y: 0 }, 0);
    }
    stepWorld(world);
    const expected = Array.from({ length: pool.count }, (_, i) =>
      plainScan(world.targets, { x: pool.x[i], y: pool.y[i] }, 1200),
    );
    expect(expected.length).toBeGreaterThan(100);
    expect([...pool.lock.subarray(0, pool.count)]).toEqual(expected);
  }
});

test('over a whole flight, a bullet takes, keeps and drops locks as updateLock does', async () => {
  const homing = fc.record({
    range: between(30, 300),
    grip: between(1, 3),
    rescan: fc.oneof(fc.constant(0), between(0, 1)),
    turnRate: between(0.1, 4),
  });
  const places = fc.array(pointWithin(400, 300), { maxLength: 6 });
  let changes = 0;
  const property = fc.property(homing, places, (spec, crowd) => {
    const targets = crowd.map((start) => ({ ...start, path: 'bounce', speed: 300, radius: 1 }));
    const world = run(createWorld({ emitters: [oneShot(spec)], targets }), 1);
    let seeker = { ...spec, lock: null, lastScan: null };
    while (world.live > 0 && world.steps < 120) {
      const { position, lock } = bulletsOf(world)[0];
      if (run(world, 1).live === 0) break;
      const enemies = world.targets.map(asEnemy);
      seeker = updateLock({ ...seeker, position, age: world.time }, enemies, chooseNearest);
      expect(bulletsOf(world)[0].lock).toBe(seeker.lock ?? NO_TARGET);
      if (bulletsOf(world)[0].lock !== lock) changes++;
    }
  });
  await fc.assert(property);
  expect(changes).toBeGreaterThan(300);
});

test('bullets that an edit makes homing each wait out the delay from their own launch', () => {
  const gun = (bullet) => ({
    id: 1,
    foe: 'targets',
    count: 5,
    interval: 0.1,
    bullets: [{ speed: 100, lifetime: 1, range: 1200, ...bullet }],
  });
  const targets = [{ x: 390, y: 290 }];
  const world = run(createWorld({ emitters: [gun({})], targets }), 200);
  editWorld(world, { emitters: [gun({ turnRate: 1, homingDelay: 0.525 })], targets });
  const { count, lock, launched } = run(world, 1).emitters[0].pools[0];
  const waited = [...launched.subarray(0, count)].map((time) => world.time - time >= 0.525);
  expect(new Set(waited).size).toBe(2);
  expect([...lock.subarray(0, count)].map((target) => target !== NO_TARGET)).toEqual(waited);
});
