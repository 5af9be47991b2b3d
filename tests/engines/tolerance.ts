/** How far one call may be from the sim: this much of the value, or of 1 if that is more. */
export const CALL_TOLERANCE = 1e-4;

/** The same for a whole flight, in which float32 rounding adds up step by step. */
export const FLIGHT_TOLERANCE = 1e-3;

/** Whether two rows of numbers match. A NaN matches nothing. */
export function agree(
  actual: number[] | undefined,
  expected: number[],
  tolerance: number,
): boolean {
  if (actual?.length !== expected.length) return false;
  return expected.every((value, i) =>
    Number.isFinite(value)
      ? Math.abs(actual[i] - value) <= tolerance * Math.max(1, Math.abs(value))
      : actual[i] === value,
  );
}
