import {
  advanceWorld,
  clamp,
  createWorld,
  editWorld,
  restoreWorld,
  snapshotWorld,
  stepWorld,
  WORLD_STEP,
  type World,
  type WorldPattern,
} from '~/sim/index.ts';
import { Checkpoints } from './checkpoints.ts';

/** A run lasts a minute, and then starts again. This bounds what a seek can cost. */
export const RUN_STEPS: number = Math.round(60 / WORLD_STEP);

/** A replay that an edit has overtaken may still finish, if it takes no more slices than this. */
const STALE_SLICES = 8;

type Replay = { readonly world: World; readonly pattern: WorldPattern; slices: number };

/**
 * The run of a pattern, which can be played, edited and sought.
 *
 * An edit changes the world in flight, so that the picture never stops. A seek always shows the
 * pattern as it now is, run from the start, which is what its link shows. Seeking is done in
 * slices by `catchUp`, and until it arrives `world` stays as it was.
 */
export class Timeline {
  world: World;
  #pattern: WorldPattern;
  #checkpoints: Checkpoints = new Checkpoints();
  /** Whether `world` holds bullets from before an edit, and so is no moment of the true run. */
  #isMixed: boolean = false;
  #goal: number | null = null;
  #replay: Replay | null = null;

  constructor(pattern: WorldPattern) {
    this.#pattern = pattern;
    this.world = createWorld(pattern);
  }

  get pattern(): WorldPattern {
    return this.#pattern;
  }

  /** The step on show, or the one being sought. */
  get step(): number {
    return this.#goal ?? this.world.steps;
  }

  get isSeeking(): boolean {
    return this.#goal !== null;
  }

  /** How far a seek has come, from 0 to 1. */
  get progress(): number {
    return Math.min((this.#replay?.world.steps ?? 0) / Math.max(this.step, 1), 1);
  }

  edit(pattern: WorldPattern): void {
    if (pattern === this.#pattern) return;
    editWorld(this.world, pattern);
    this.#pattern = pattern;
    this.#checkpoints = new Checkpoints();
    this.#isMixed = true;
  }

  /** Plays on for `seconds`, giving up any seek. Returns how many steps it ran. */
  play(seconds: number, maxSteps: number): number {
    this.#goal = null;
    this.#replay = null;
    if (this.world.steps >= RUN_STEPS) {
      this.world = createWorld(this.#pattern);
      this.#isMixed = false;
    }
    const steps = advanceWorld(
      this.world,
      seconds,
      Math.min(maxSteps, RUN_STEPS - this.world.steps),
    );
    if (!this.#isMixed) this.#checkpoints.offer(this.world);
    return steps;
  }

  seek(step: number): void {
    this.#goal = clamp(Math.round(step), 0, RUN_STEPS);
  }

  /** Works on the seek for as long as `hasTime` allows, and for one step at least. */
  catchUp(hasTime: () => boolean): void {
    const goal = this.#goal;
    if (goal === null) return;
    const replay = this.#replayToward(goal);
    const isFresh = replay.pattern === this.#pattern;
    this.#replay = replay;
    replay.slices++;
    while (replay.world.steps < goal) {
      stepWorld(replay.world);
      if (isFresh) this.#checkpoints.offer(replay.world);
      if (!hasTime()) break;
    }
    if (replay.world.steps < goal) return;
    this.world = replay.world;
    this.#replay = null;
    this.#isMixed = !isFresh;
    // Showing a slightly old replay keeps the picture answering while a slider is dragged.
    if (isFresh) this.#goal = null;
    else editWorld(this.world, this.#pattern);
  }

  /** The replay under way, or a new one from the nearest known moment before `goal`. */
  #replayToward(goal: number): Replay {
    const pattern = this.#pattern;
    const snapshot = this.#checkpoints.before(goal);
    const isNearest = ({ steps }: World): boolean =>
      steps <= goal && steps >= (snapshot?.state.steps ?? 0);
    const replay = this.#replay;
    const isWorthFinishing = replay && (replay.pattern === pattern || replay.slices < STALE_SLICES);
    if (isWorthFinishing && isNearest(replay.world)) return replay;
    const start = !this.#isMixed && isNearest(this.world) ? snapshotWorld(this.world) : snapshot;
    return { world: start ? restoreWorld(start) : createWorld(pattern), pattern, slices: 0 };
  }
}
