import type { Color, Pen } from '~/components/figure/kit.ts';
import { hex } from '~/components/figure/palette.ts';
import type { Vec2 } from '~/sim/index.ts';

/** From soon to late. */
const RAMP: readonly Color[] = ['angle', 'bullet', 'target', 'difference', 'heading', 'length'];

/** The colour `along` the ramp, from 0 to 1. The dark theme's bright hues suit a fill in both. */
function rampColor(along: number): string {
  const place = Math.min(along, 0.999) * (RAMP.length - 1);
  const [from, to] = RAMP.slice(Math.floor(place)).map((color) => hex(color, 'dark'));
  return `color-mix(in oklch, ${from}, ${to} ${Math.round((place % 1) * 100)}%)`;
}

/** Fills the ground between each outline and the one before it. */
export function fillContours(
  pen: Pen,
  outlines: readonly (readonly Vec2[])[],
  alongAt: (index: number) => number,
  alphaAt: (index: number) => number,
): void {
  const { context, panel } = pen;
  let inner = new Path2D();
  outlines.forEach((outline, index) => {
    const outer = new Path2D();
    for (const { x, y } of outline.map(panel.toScreen)) outer.lineTo(x, y);
    inner.addPath(outer);
    context.fillStyle = rampColor(alongAt(index));
    context.globalAlpha = alphaAt(index);
    context.fill(inner, 'evenodd');
    inner = outer;
  });
  context.globalAlpha = 1;
}
