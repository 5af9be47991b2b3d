/** Milliseconds of simulating in one frame beyond which the controls would feel stuck. */
export const HEAVY_WORK: number = 100;

/** Milliseconds without input after which the reader's hands count as still. */
export const QUIET_TIME: number = 400;

/** A step cannot be cut short, so very slow ones wait until the reader leaves the controls alone. */
export class Courtesy {
  #lastInputAt: number = -Infinity;
  #lastWork: number = 0;

  noteInput(now: number): void {
    this.#lastInputAt = now;
  }

  noteWork(milliseconds: number): void {
    this.#lastWork = milliseconds;
  }

  mayWork(now: number): boolean {
    return this.#lastWork < HEAVY_WORK || now - this.#lastInputAt > QUIET_TIME;
  }
}
