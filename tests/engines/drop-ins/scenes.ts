import type { DropInLesson } from '~/content/ports/drop-ins.ts';
import type { Scene } from './scene.ts';

const at = (x: number, y: number) => ({ x, y });
const enemy = (x: number, y: number, more = {}) => ({
  start: at(x, y),
  health: 3,
  priority: 1,
  targetable: true,
  ...more,
});

// No lifetime is a whole number of steps, where rounding alone would pick the last one.
const MISSILE = { speed: 10, turnRate: 120, lifetime: 2.51, damage: 1, hitRadius: 0.25 };
const FIELDS: Record<DropInLesson, Scene['fields']> = {
  circle: { count: 12, radius: 2, speed: 4, tickLength: 0.05, holdTicks: 8, lifetime: 1.21 },
  aim: { speed: 5, interval: 0.35, lifetime: 1.21 },
  homing: MISSILE,
  targets: { ...MISSILE, speed: 4, turnRate: 240, range: 4, rescan: 0.2, grip: 1.5 },
};

function scene(lesson: DropInLesson, name: string, changes: Partial<Scene> = {}): Scene {
  const fields = { ...FIELDS[lesson], ...changes.fields };
  return { lesson, name, actor: { start: at(0, 0) }, enemies: [], seconds: 3, ...changes, fields };
}

const CROWD = [enemy(3, 1.5), enemy(4.5, -2), enemy(6, 1.8), enemy(7.5, -1.6), enemy(9, 2)];

/** The scenes that the wiring steps have the reader build. The steps promise a hit. */
export const WIRED: Scene[] = [
  scene('homing', 'flies the scene of the wiring steps', {
    actor: { start: at(-6, -3) },
    enemies: [enemy(6, 3)],
  }),
  scene('targets', 'flies the scene of the wiring steps', {
    actor: { start: at(-6, 0) },
    enemies: [enemy(0, 2), enemy(2, -3), enemy(5, 1)],
  }),
];

export const SCENES: Scene[] = [
  scene('circle', 'builds, holds, launches and repeats'),
  scene('circle', 'leaves its bullets behind as it moves', {
    actor: { start: at(3, 4), velocity: at(2, -1), heading: 40 },
    fields: { count: 7 },
  }),
  scene('circle', 'launches from radius 0 with no hold, at several ticks a frame', {
    fields: { radius: 0, holdTicks: 0, tickLength: 0.02, count: 13 },
  }),
  scene('aim', 'fires at a moving target while it moves itself', {
    actor: { start: at(1, 2), velocity: at(-1, 0), heading: 70 },
    enemies: [enemy(4, 6, { velocity: at(-5, -3) })],
  }),
  scene('aim', 'fires the way it faces at a target on top of it', {
    actor: { start: at(2, 3), heading: 120 },
    enemies: [enemy(2, 3)],
  }),
  scene('aim', 'holds fire once its target is gone', {
    enemies: [enemy(-3, 1, { leavesAt: 1.5 })],
  }),
  scene('homing', 'hits and damages a target', { enemies: [enemy(0, 12)] }),
  scene('homing', 'orbits a close target until it expires', { enemies: [enemy(0, 6)] }),
  scene('homing', 'turns the positive way for a target dead astern', { enemies: [enemy(-8, 0)] }),
  scene('homing', 'crosses the seam after a moving target, and kills it', {
    actor: { start: at(2, 1), heading: 170 },
    enemies: [enemy(-9, -3, { velocity: at(1, -2), health: 2 })],
    fields: { damage: 2 },
  }),
  scene('homing', 'flies straight on once its target is gone', {
    enemies: [enemy(0, -12, { leavesAt: 0.5 })],
  }),
  scene('homing', 'flies straight with no target', { actor: { start: at(0, 0), heading: -30 } }),
  scene('targets', 'takes the nearest of a crowd', { enemies: CROWD }),
  scene('targets', 'prefers a boss, and ignores what is untargetable or out of range', {
    enemies: [
      enemy(1, 0.5, { targetable: false }),
      enemy(2, 1.5),
      enemy(2.5, -2.5, { priority: 2 }),
      enemy(0, 9, { priority: 9 }),
    ],
  }),
  scene('targets', 'picks another at its next scan when its target is gone', {
    enemies: [enemy(3, 1.5, { leavesAt: 0.5 }), enemy(4, -2)],
    fields: { rescan: 0.35 },
  }),
  scene('targets', 'keeps a lock beyond its range', { enemies: [enemy(-3.9, 0.3)] }),
  scene('targets', 'loses that lock with a grip of 1', {
    enemies: [enemy(-3.9, 0.3)],
    fields: { grip: 1, rescan: 0 },
  }),
  ...WIRED,
];

/** For engines in which bullets outlive their emitter. In C++ it owns them. */
export const EMITTER_DESTROYED: Scene = scene(
  'circle',
  'launches a half-built ring if it is destroyed',
  {
    actor: { start: at(0, 0), leavesAt: 0.5 },
  },
);

/** Unity's `OnTriggerEnter2D` version, in the crowd where the drop-in hits. */
export const TRIGGER_MISTAKE: Scene = {
  ...scene('targets', 'weaves through the crowd when it chooses by trigger', {
    enemies: CROWD,
    trigger: 4,
  }),
  fields: { ...MISSILE, speed: 4, turnRate: 240 },
};
