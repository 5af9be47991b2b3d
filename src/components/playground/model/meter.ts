import { clamp } from '~/sim/index.ts';

/** Milliseconds of a frame that may go to simulating. The rest is for drawing and for the controls. */
export const FRAME_BUDGET: number = 8;

/** Milliseconds over which each reading is averaged. */
const WINDOW = 500;
const MOST_STEPS = 4;

export type Reading = {
  /** Milliseconds that one step takes. Null until one has run. */
  readonly stepTime: number | null;
  readonly framesPerSecond: number;
};

/** Measures the playing world by the clock on the wall. */
export class Meter {
  reading: Reading | null = null;
  #window: { start: number; frames: number; steps: number; work: number } | null = null;
  #latestStepTime: number = 0;

  /** How many steps a frame can afford. On a slow machine the world slows, and the page does not. */
  get affordableSteps(): number {
    return clamp(Math.floor(FRAME_BUDGET / this.#latestStepTime), 1, MOST_STEPS);
  }

  /** Counts a frame that began at `now`, and ran `steps` in `work` milliseconds. */
  count(now: number, steps: number, work: number): void {
    if (steps > 0) this.#latestStepTime = work / steps;
    const window = this.#window;
    if (window) {
      window.frames++;
      window.steps += steps;
      window.work += work;
      if (now - window.start < WINDOW) return;
      const stepTime = window.steps > 0 ? window.work / window.steps : null;
      this.reading = { stepTime, framesPerSecond: (1000 * window.frames) / (now - window.start) };
    }
    this.#window = { start: now, frames: 0, steps: 0, work: 0 };
  }

  /** Call when frames stop, so that the gap does not count as one slow frame. */
  rest(): void {
    this.#window = null;
    this.reading = null;
  }
}
