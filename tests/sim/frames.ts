/** The lengths of the frames in `seconds` at a steady `rate`. */
export function evenFrames(rate, seconds) {
  return Array(Math.round(rate * seconds)).fill(1 / rate);
}

/** The moment to which a timer dates each of its shots, over frames of these lengths. */
export function shotTimes(timer, interval, frames) {
  let waited = 0;
  let now = 0;
  return frames.flatMap((dt) => {
    const tick = timer(waited, interval, dt);
    waited = tick.waited;
    now += dt;
    return tick.lateness.map((late) => now - late);
  });
}
