// A bullet far from the edges and from every target cannot end for many steps. Forecasting how
// many, once, leaves the steps between with nothing to do but move it.

import { clamp } from '../angle.ts';
import { advance } from './advance.ts';
import { countDown, LONGEST_COUNT } from './countdown.ts';
import { EDGE_X, EDGE_Y, WORLD_STEP } from './limits.ts';
import type { Batch } from './motion.ts';
import { NO_TARGET } from './pool.ts';
import type { Side } from './state.ts';

/** Forecasts allow for targets that close in at this many units a second. */
const DRIFT = 100;
/** Forecasts are too short to pay when the targets' circle is wider, or its edge is faster. */
const WIDEST_CIRCLE = 80;
const FASTEST_CIRCLE = 3 * DRIFT;
/** Seconds taken off each forecast, so that rounding cannot make it late. */
const SLACK = 1e-3;
/** More seconds than any bullet lives. */
const NEVER = 1e9;

/** Whether `forecastPass` is likely to be quicker than `movePass` in this step. */
export function canForecast({ near }: Side): boolean {
  return near.radius <= WIDEST_CIRCLE && near.advance <= FASTEST_CIRCLE * WORLD_STEP;
}

/** A forecast in seconds, as the count that `safeFor` holds. */
function wholeSteps(seconds: number): number {
  return clamp(seconds * (1 / WORLD_STEP), 0, LONGEST_COUNT) | 0;
}

/** How far a bullet flies along its heading before one of its coordinates passes ±`edge`. */
function distanceToEdge(position: number, direction: number, edge: number): number {
  const outward = position * (2 * Number(direction > 0) - 1);
  // Never 0 ÷ 0, for a bullet that flies along the edge.
  return (edge - outward) / (Math.abs(direction) + Number.EPSILON);
}

/** How far a position is inside the nearest edge: below 0 when it is outside. */
function depthInside(x: number, y: number): number {
  return Math.min(EDGE_X - Math.abs(x), EDGE_Y - Math.abs(y));
}

/** Forecasts for queued bullets that keep their heading. Keeps, and counts, those that may have ended. */
function forecastStraight(
  { pool, side, cutoff }: Batch,
  queue: Int32Array,
  queued: number,
): number {
  const { x, y, dirX, dirY, launched, safeFor } = pool;
  const { x: nearX, y: nearY, radius } = side.near;
  const pace = 1 / Math.max(pool.topSpeed, 1);
  const closingPace = 1 / (pool.topSpeed + DRIFT);
  let kept = 0;
  for (let place = 0; place < queued; place++) {
    const i = queue[place]!;
    const toX = nearX - x[i]!;
    const toY = nearY - y[i]!;
    const squared = toX * toX + toY * toY;
    const ahead = Math.max(toX * dirX[i]! + toY * dirY[i]!, 0);
    const closest = Math.sqrt(Math.max(squared - ahead * ahead, 0));
    // The circle must both drift on to the bullet's line and close the gap between them.
    const untilNear = Math.max(
      (closest - radius) * (1 / DRIFT),
      (Math.sqrt(squared) - radius) * closingPace,
    );
    const untilOut =
      pace *
      Math.min(distanceToEdge(x[i]!, dirX[i]!, EDGE_X), distanceToEdge(y[i]!, dirY[i]!, EDGE_Y));
    const inside = Number(depthInside(x[i]!, y[i]!) > 0);
    const safe = inside * Math.min(untilNear, untilOut, launched[i]! - cutoff) - SLACK;
    safeFor[i] = wholeSteps(safe);
    queue[kept] = i;
    kept += Number(safe <= 0);
  }
  return kept;
}

/** The same for bullets that may turn any way. */
function forecastTurning({ pool, side, cutoff }: Batch, queue: Int32Array, queued: number): number {
  const { x, y, launched, lock, safeFor } = pool;
  const { x: nearX, y: nearY, radius } = side.near;
  const pace = 1 / Math.max(pool.topSpeed, 1);
  const closingPace = 1 / (pool.topSpeed + DRIFT);
  let kept = 0;
  for (let place = 0; place < queued; place++) {
    const i = queue[place]!;
    const untilNear =
      (Math.sqrt((nearX - x[i]!) ** 2 + (nearY - y[i]!) ** 2) - radius) * closingPace;
    // Being outside does not end a locked bullet, and `dropLock` voids its forecast.
    const untilOut = pace * depthInside(x[i]!, y[i]!) + NEVER * Number(lock[i] !== NO_TARGET);
    const safe = Math.min(untilNear, untilOut, launched[i]! - cutoff) - SLACK;
    safeFor[i] = wholeSteps(safe);
    queue[kept] = i;
    kept += Number(safe <= 0);
  }
  return kept;
}

/** Does what `movePass` does, but looks only at the bullets whose forecast has run out. */
export function forecastPass(batch: Batch, queue: Int32Array): number {
  const { pool, spec, side, start, end } = batch;
  const forecast = spec.turnRate === 0 && spec.curve === 0 ? forecastStraight : forecastTurning;
  // Targets faster than `DRIFT` use forecasts up sooner.
  const used = Math.max(Math.ceil(side.near.advance / (DRIFT * WORLD_STEP)), 1);
  advance(batch);
  return forecast(batch, queue, countDown(pool.safeFor, start, end, used, queue));
}
