import type { Color, Pen } from '~/components/figure/kit.ts';
import type { Panel } from '~/components/figure/view.ts';
import type { Vec2 } from '~/sim/index.ts';

type ColorAt = (position: Vec2) => Color | undefined;
/** A stretch of one colour along a row, in pixels. */
type Run = {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly color: Color;
};

/** Pixels: the height of a row, and the stride along it between samples. */
const ROW = 2;
const STRIDE = 16;

const surveys = new WeakMap<Panel, { readonly key: string; readonly runs: readonly Run[] }>();

/**
 * Each border is found to the pixel by halving a stride, which is far less work than asking at
 * every pixel. A sliver thinner than a stride may be missed.
 */
function survey(panel: Panel, colorAt: ColorAt): Run[] {
  const { left, top, width, height } = panel.box;
  const runs: Run[] = [];
  for (let y = top; y < top + height; y += ROW) {
    const sample = (x: number): Color | undefined => colorAt(panel.toWorld({ x, y: y + ROW / 2 }));
    let start = left;
    while (start < left + width) {
      const color = sample(start);
      let last = start;
      while (last < left + width && sample(last + STRIDE) === color) last += STRIDE;
      for (let stride = STRIDE / 2; stride >= 1; stride /= 2) {
        if (sample(last + stride) === color) last += stride;
      }
      if (color) runs.push({ left: start, top: y, width: last + 1 - start, color });
      start = last + 1;
    }
  }
  return runs;
}

/** Tints the panel by `colorAt`, which is asked again only when `key` changes. */
export function paintTerritories(pen: Pen, key: string, colorAt: ColorAt, alpha: number): void {
  const { context, panel } = pen;
  const known = surveys.get(panel);
  const runs = known?.key === key ? known.runs : survey(panel, colorAt);
  surveys.set(panel, { key, runs });
  context.globalAlpha = alpha;
  for (const { left, top, width, color } of runs) {
    context.fillStyle = pen.hex(color);
    context.fillRect(left, top, width, ROW);
  }
  context.globalAlpha = 1;
}
