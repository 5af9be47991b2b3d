import { short } from '~/components/text/format.ts';
import type { Range, View } from '../view.ts';
import type { Pen } from './pen.ts';

/** All that the panel shows, which on a wide canvas is more than its view. */
function visible({ panel }: Pen): View {
  const { left, top, width, height } = panel.box;
  const low = panel.toWorld({ x: left, y: top + height });
  const high = panel.toWorld({ x: left + width, y: top });
  return { x: [low.x, high.x], y: [low.y, high.y] };
}

function multiples(step: number, [min, max]: Range): number[] {
  const first = Math.ceil(min / step);
  return Array.from({ length: Math.floor(max / step) - first + 1 }, (_, i) => (first + i) * step);
}

function rule(pen: Pen, { x, y }: View, xs: readonly number[], ys: readonly number[]): void {
  const { context, panel } = pen;
  const low = panel.toScreen({ x: x[0], y: y[0] });
  const high = panel.toScreen({ x: x[1], y: y[1] });
  // Rectangles on whole pixels are sharper than strokes, and far cheaper.
  context.fillStyle = pen.hex('grid');
  for (const at of xs) {
    context.fillRect(
      Math.round(panel.toScreen({ x: at, y: 0 }).x - 0.5),
      high.y,
      1,
      low.y - high.y,
    );
  }
  for (const at of ys) {
    context.fillRect(low.x, Math.round(panel.toScreen({ x: 0, y: at }).y - 0.5), high.x - low.x, 1);
  }
}

/** Squared paper, with lines `step` units apart. */
export function grid(pen: Pen, step: number = 1): void {
  const area = visible(pen);
  rule(pen, area, multiples(step, area.x), multiples(step, area.y));
}

/** The lines x = 0 and y = 0. */
export function axes(pen: Pen): void {
  const { x, y } = pen.panel.view.graph ? pen.panel.view : visible(pen);
  if (y[0] <= 0 && y[1] >= 0) pen.line({ x: x[0], y: 0 }, { x: x[1], y: 0 }, 'ghost', { width: 1 });
  if (x[0] <= 0 && x[1] >= 0) pen.line({ x: 0, y: y[0] }, { x: 0, y: y[1] }, 'ghost', { width: 1 });
}

export type Axis = {
  readonly title: string;
  readonly ticks: readonly number[];
  /** Follows each tick's number, such as "°". */
  readonly suffix?: string;
};

/** The rules, numbers and titles of a graph view. Call it before other labels. */
export function graphAxes(pen: Pen, across: Axis, up: Axis): void {
  const { view } = pen.panel;
  const [left, right] = view.x;
  const [bottom, top] = view.y;
  rule(pen, view, across.ticks, up.ticks);
  axes(pen);
  const below = { side: -Math.PI / 2, gap: 5, small: true };
  const beside = { side: Math.PI, gap: 5, small: true };
  for (const x of across.ticks) {
    pen.label(short(x) + (across.suffix ?? ''), { x, y: bottom }, 'muted', below);
  }
  for (const y of up.ticks)
    pen.label(short(y) + (up.suffix ?? ''), { x: left, y }, 'muted', beside);
  pen.label(across.title, { x: (left + right) / 2, y: bottom }, 'muted', { ...below, gap: 22 });
  pen.label(up.title, { x: left, y: top }, 'muted', { side: Math.PI / 2, gap: 9, small: true });
}
