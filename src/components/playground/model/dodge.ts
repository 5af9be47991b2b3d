import {
  add,
  advanceWorld,
  createWorld,
  drivePlayer,
  length,
  normalize,
  ORIGIN,
  scale,
  subtract,
  type Vec2,
  WORLD_STEP,
  type World,
  type WorldPattern,
} from '~/sim/index.ts';

/** Seconds to survive. */
export const DODGE_TIME: number = 20;

/** The ship's speeds, in units per second. A finger is followed at up to `drag`. */
export const SHIP_SPEED = { keys: 240, slow: 100, drag: 900 } as const;

const DODGE_STEPS = Math.round(DODGE_TIME / WORLD_STEP);

/** Whether a pattern fires anything that can hit the player. */
export function threatensPlayer(pattern: WorldPattern): boolean {
  return pattern.emitters.some(({ foe, muted }) => foe === 'player' && !muted);
}

/** One attempt to survive a pattern from its start. The first hit ends it. */
export class Dodge {
  readonly world: World;
  /** The way that the keys point, of any length. */
  heading: Vec2 = ORIGIN;
  isSlow: boolean = false;
  /** How far a finger has dragged that the ship has yet to fly. */
  #owed: Vec2 = ORIGIN;

  constructor(pattern: WorldPattern) {
    this.world = createWorld(pattern);
  }

  get outcome(): 'hit' | 'survived' | null {
    if (this.world.player.hits > 0) return 'hit';
    return this.world.steps >= DODGE_STEPS ? 'survived' : null;
  }

  drag(offset: Vec2): void {
    this.#owed = add(this.#owed, offset);
  }

  /** Plays on for `seconds`, and stops on the very step that ends the attempt. Returns the steps run. */
  play(seconds: number, maxSteps: number): number {
    let steps = 0;
    let left = Math.min(seconds, maxSteps * WORLD_STEP);
    for (; left > 0 && !this.outcome; left -= WORLD_STEP) {
      const pull = this.#pull();
      drivePlayer(this.world, add(this.#keyVelocity(), pull));
      const ran = advanceWorld(this.world, Math.min(left, WORLD_STEP), 1);
      this.#owed = subtract(this.#owed, scale(pull, ran * WORLD_STEP));
      steps += ran;
    }
    return steps;
  }

  #keyVelocity(): Vec2 {
    return scale(
      normalize(this.heading) ?? ORIGIN,
      this.isSlow ? SHIP_SPEED.slow : SHIP_SPEED.keys,
    );
  }

  /** The ship flies after a finger and never jumps, so that leading shots see it move. */
  #pull(): Vec2 {
    const speed = Math.min(length(this.#owed) / WORLD_STEP, SHIP_SPEED.drag);
    return scale(normalize(this.#owed) ?? ORIGIN, speed);
  }
}
