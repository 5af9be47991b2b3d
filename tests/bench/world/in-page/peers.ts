import KDBush from 'kdbush';
import { Math as PhaserMath } from 'phaser';
import { offer } from './contender.ts';
import { type Bullet, type Finder, peerScene, type Target } from './peer-scene.ts';

const { Vector2 } = PhaserMath;
const { Squared } = PhaserMath.Distance;
const { Between, RotateTo } = PhaserMath.Angle;

/** In these scenes 8 and 16 are the fastest, and kdbush's default of 64 takes about 30% longer. */
const NODE_SIZE = 8;

type Steer = (bullet: Bullet, target: Target) => void;

function byAngles(maxTurn: number): Steer {
  return (bullet, target) => {
    const desired = Between(bullet.x, bullet.y, target.x, target.y);
    let angle = RotateTo(bullet.angle, desired, maxTurn);
    // Cheaper than Angle.Wrap, which divides.
    if (Math.abs(angle) > Math.PI) angle -= Math.sign(angle) * 2 * Math.PI;
    bullet.angle = angle;
    bullet.dirX = Math.cos(angle);
    bullet.dirY = Math.sin(angle);
  };
}

function byProducts(maxTurn: number): Steer {
  const heading = new Vector2();
  const toTarget = new Vector2();
  const cos = Math.cos(maxTurn);
  const sin = Math.sin(maxTurn);
  return (bullet, target) => {
    heading.set(bullet.dirX, bullet.dirY);
    const distance = toTarget.set(target.x - bullet.x, target.y - bullet.y).length();
    if (distance === 0) return;
    if (heading.dot(toTarget) >= cos * distance) {
      bullet.dirX = toTarget.x / distance;
      bullet.dirY = toTarget.y / distance;
    } else {
      const turn = heading.cross(toTarget) >= 0 ? sin : -sin;
      bullet.dirX = heading.x * cos - heading.y * turn;
      bullet.dirY = heading.x * turn + heading.y * cos;
    }
  };
}

function byScan(targets: readonly Target[], range: number): Finder {
  return {
    update() {},
    nearest({ x, y }) {
      let best: Target | null = null;
      let least = range * range;
      for (let index = 0; index < targets.length; index++) {
        const target = targets[index];
        const squared = Squared(x, y, target.x, target.y);
        if (squared >= least) continue;
        best = target;
        least = squared;
      }
      return best;
    },
    some({ x, y }, reach, test) {
      for (const target of targets) {
        if (Squared(x, y, target.x, target.y) <= reach * reach && test(target)) return true;
      }
      return false;
    },
  };
}

function byTree(targets: readonly Target[], range: number): Finder {
  const found = new Uint16Array(targets.length);
  const spacing = Math.sqrt((800 * 600) / targets.length);
  let tree: KDBush;
  return {
    update() {
      tree = new KDBush(targets.length, NODE_SIZE);
      for (const { x, y } of targets) tree.add(x, y);
      tree.finish();
    },
    // kdbush has no nearest search. The last lock bounds the radius, else it doubles from a guess.
    nearest({ x, y, lock }) {
      const guess = lock === null ? spacing : Math.sqrt(Squared(x, y, lock.x, lock.y)) + 1e-6;
      let radius = Math.min(guess, range);
      let count = tree.withinInto(x, y, radius, found);
      while (count === 0 && radius < range) {
        radius = Math.min(2 * radius, range);
        count = tree.withinInto(x, y, radius, found);
      }
      let best: Target | null = null;
      let least = Infinity;
      for (let place = 0; place < count; place++) {
        const target = targets[found[place]];
        const squared = Squared(x, y, target.x, target.y);
        if (squared >= least) continue;
        best = target;
        least = squared;
      }
      return best;
    },
    some({ x, y }, reach, test) {
      const count = tree.withinInto(x, y, reach, found);
      for (let place = 0; place < count; place++) {
        if (test(targets[found[place]])) return true;
      }
      return false;
    },
  };
}

offer({
  Phaser: (pattern) => peerScene(pattern, { finder: byScan, steering: byProducts }),
  'Phaser, angles': (pattern) => peerScene(pattern, { finder: byScan, steering: byAngles }),
  kdbush: (pattern) => peerScene(pattern, { finder: byTree, steering: byProducts }),
});
