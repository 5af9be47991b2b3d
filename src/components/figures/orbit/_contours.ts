import type { Color, Pen } from '~/components/figure/kit.ts';
import type { Vec2 } from '~/sim/index.ts';

/** From soon to late. */
const RAMP: readonly Color[] = ['angle', 'bullet', 'target', 'difference', 'heading', 'length'];

/** The colour `along` the ramp, from 0 to 1. */
function rampColor(pen: Pen, along: number): string {
  const place = Math.min(along, 0.999) * (RAMP.length - 1);
  const [from, to] = RAMP.slice(Math.floor(place)).map((color) => pen.hex(color));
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
    context.fillStyle = rampColor(pen, alongAt(index));
    context.globalAlpha = alphaAt(index);
    context.fill(inner, 'evenodd');
    inner = outer;
  });
  context.globalAlpha = 1;
}
