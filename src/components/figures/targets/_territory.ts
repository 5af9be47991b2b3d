import type { Color, Pen } from '~/components/figure/kit.ts';
import type { Vec2 } from '~/sim/index.ts';

/** Pixels: the height of a row, and the stride along it between samples. */
const ROW = 2;
const STRIDE = 16;

/**
 * Tints the panel by `colorAt`, row by row. Each border is found to the pixel by halving a stride,
 * which is far less work than asking at every pixel. A sliver thinner than a stride may be missed.
 */
export function paintTerritories(
  pen: Pen,
  colorAt: (position: Vec2) => Color | undefined,
  alpha: number,
): void {
  const { context, panel } = pen;
  const { left, top, width, height } = panel.box;
  context.globalAlpha = alpha;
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
      if (color) {
        context.fillStyle = pen.hex(color);
        context.fillRect(start, y, last + 1 - start, ROW);
      }
      start = last + 1;
    }
  }
  context.globalAlpha = 1;
}
