import {
  type Color,
  diagram,
  fixed,
  handle,
  missile,
  mistakes,
  slider,
} from '~/components/figure/kit.ts';
import { bearing, distance, nearestInRange, type Vec2 } from '~/sim/index.ts';
import { noFilter, weightBeforeRange } from '~/sim/mistakes/targets.ts';
import { drawEnemy, drawLock, enemyAt } from './_crowd.ts';
import { paintTerritories } from './_territory.ts';

const RANGE = 5;
const NAMES = ['boss', 'drone', 'drone', 'pickup', 'wreck'] as const;
const TINTS: readonly Color[] = ['target', 'heading', 'length', 'angle', 'muted'];
const OTHERS = [
  enemyAt(0.5, 3),
  enemyAt(2, -3.5),
  enemyAt(-4.5, -2.5, { targetable: false }),
  enemyAt(-7.5, 2.5, { health: 0 }),
];

export default diagram({
  view: { x: [-10.5, 10.5], y: [-6.6, 6.6] },
  controls: {
    missile: handle({ value: { x: -4.5, y: 0 }, color: 'bullet', grid: 0.1 }),
    priority: slider({ value: 2, min: 1, max: 4, step: 0.1, unit: 'times', color: 'target' }),
    mistake: mistakes(nearestInRange, { noFilter, weightBeforeRange }),
  },
  words: ['none', ...NAMES],
  simulate({ missile, priority, mistake }) {
    const enemies = [enemyAt(4.5, 0, { priority }), ...OTHERS];
    return { enemies, lock: mistake.run(missile, enemies, RANGE) ?? -1 };
  },
  draw({ params, data: { enemies, lock }, say }, pen) {
    const locked = enemies[lock];
    const tintAt = (from: Vec2): Color | undefined =>
      TINTS[params.mistake.run(from, enemies, RANGE) ?? -1];
    paintTerritories(pen, `${params.priority} ${params.mistake.id}`, tintAt, 0.22);
    pen.circle(params.missile, RANGE, 'length', { width: 1.5, dashed: true });
    drawLock(pen, params.missile, locked, params.mistake.broken ? 'mistake' : 'difference');
    enemies.forEach((enemy, index) => {
      drawEnemy(pen, enemy, index === 0);
      pen.label(say(NAMES[index] ?? 'none'), enemy.position, 'ink', {
        side: -Math.PI / 2,
        gap: 18,
        small: true,
      });
    });
    missile(pen, params.missile, locked ? bearing(params.missile, locked.position) : 0);
    pen.reserve(params.missile, 11);
  },
  readouts: {
    lock: { color: 'difference', text: ({ data, say }) => say(NAMES[data.lock] ?? 'none') },
    lockDistance: {
      color: 'length',
      text({ params, data, say }) {
        const locked = data.enemies[data.lock];
        return locked ? fixed(distance(params.missile, locked.position), 1) : say('none');
      },
    },
  },
});
