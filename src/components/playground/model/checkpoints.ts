import { snapshotWorld, type World, type WorldSnapshot } from '~/sim/index.ts';

/** The most memory that the snapshots of one run may take. */
export const CHECKPOINT_BYTES: number = 64_000_000;

const FIRST_SPACING = 60;

/** Snapshots along one run, for seeking. They grow further apart to stay within a budget. */
export class Checkpoints {
  /** In order of time. */
  #snapshots: WorldSnapshot[] = [];
  #spacing: number = FIRST_SPACING;
  readonly #budget: number;

  constructor(budget: number = CHECKPOINT_BYTES) {
    this.#budget = budget;
  }

  get bytes(): number {
    return this.#snapshots.reduce((sum, { bytes }) => sum + bytes, 0);
  }

  /** Takes a snapshot if `world` is far enough past the last one. */
  offer(world: World): void {
    if (world.steps < (this.#snapshots.at(-1)?.state.steps ?? 0) + this.#spacing) return;
    this.#snapshots.push(snapshotWorld(world));
    while (this.bytes > this.#budget) {
      this.#snapshots = this.#snapshots.filter((_, index) => index % 2 === 1);
      this.#spacing *= 2;
    }
  }

  /** The last snapshot at or before `step`. */
  before(step: number): WorldSnapshot | undefined {
    return this.#snapshots.findLast(({ state }) => state.steps <= step);
  }
}
