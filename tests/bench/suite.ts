import type { Browser } from '@playwright/test';

/** One line of the report, and of the file that `--json` writes. */
export type Row = {
  readonly name: string;
  readonly ours: number;
  /** Null, as are `peerName` and `ratio`, when there is nothing to compare with. */
  readonly peer: number | null;
  readonly peerName: string | null;
  readonly unit: string;
  /** Above 1 where we are ahead. */
  readonly ratio: number | null;
  /** The least ratio that we aim for, or null when the row only informs. */
  readonly target: number | null;
};

/** The default export of each `*.suite.ts` file under tests/bench. `--only` takes the file's name. */
export type Suite = {
  /** True for a suite so slow that it runs only when `--only` names it. */
  readonly onRequest?: boolean;
  /** Measures, and closes the pages that it opened. It throws when a check fails. */
  readonly run: (browser: Browser) => Promise<Row[]>;
};

/** A row with nothing to compare with. */
export function aloneRow(name: string, ours: number, unit: string): Row {
  return { name, ours, peer: null, peerName: null, unit, ratio: null, target: null };
}

/** A row for a cost that must stay within `budget`. Its ratio is at least 1 when it does. */
export function budgetRow(name: string, ours: number, budget: number, unit: string): Row {
  return { name, ours, peer: budget, peerName: 'budget', unit, ratio: budget / ours, target: 1 };
}

/** The value that `share` (0 to 1) of the samples are at or below. */
export function percentile(samples: readonly number[], share: number): number {
  const sorted = samples.toSorted((a, b) => a - b);
  return sorted[Math.max(Math.ceil(share * sorted.length) - 1, 0)];
}

export function median(samples: readonly number[]): number {
  return percentile(samples, 0.5);
}
