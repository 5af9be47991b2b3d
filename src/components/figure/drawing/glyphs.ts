import { pointOnCircle, ringAngles } from '~/sim/ring.ts';
import type { Vec2 } from '~/sim/vector.ts';
import type { Color } from '../palette.ts';
import type { Pen } from './pen.ts';

/** `size` is a radius in pixels. A `hollow` glyph is the ghost of another version. */
export type GlyphStyle = {
  readonly size?: number;
  readonly alpha?: number;
  readonly hollow?: boolean;
};

/** Half of a shape that points along +x, within the unit circle. The rest is its mirror image. */
type Outline = readonly (readonly [ahead: number, aside: number])[];

const MISSILE: Outline = [
  [1, 0],
  [0.45, 0.3],
  [-0.4, 0.3],
  [-0.95, 0.62],
  [-0.7, 0],
];
const SHIP: Outline = [
  [1, 0],
  [0.1, 0.34],
  [-0.7, 0.88],
  [-0.62, 0.26],
  [-0.38, 0],
];
const ENEMY: Outline = [
  [1, 0],
  [0.5, 0.87],
  [-0.5, 0.87],
  [-1, 0],
];
const BARREL: Outline = [
  [1.75, 0.3],
  [0, 0.36],
];

function stamp(
  pen: Pen,
  outline: Outline,
  position: Vec2,
  heading: number,
  color: Color,
  { size = 11, alpha = 1, hollow = false }: GlyphStyle,
): void {
  const cos = Math.cos(heading) * pen.pixels(size * pen.zoom);
  const sin = Math.sin(heading) * pen.pixels(size * pen.zoom);
  const corner = (ahead: number, aside: number): Vec2 => ({
    x: position.x + ahead * cos - aside * sin,
    y: position.y + ahead * sin + aside * cos,
  });
  const left = outline.map(([ahead, aside]) => corner(ahead, aside));
  const right = outline.map(([ahead, aside]) => corner(ahead, -aside)).reverse();
  pen.polygon([...left, ...right], color, { width: 1.5, fill: hollow ? 0 : 1, alpha });
}

/** A round bullet with a halo and a bright core. */
export function bullet(
  pen: Pen,
  position: Vec2,
  color: Color = 'bullet',
  style: GlyphStyle = {},
): void {
  const { size = 6, alpha = 1, hollow = false } = style;
  if (hollow) {
    pen.circle(position, pen.pixels(size * pen.zoom), color, { width: 1.5, alpha });
    return;
  }
  pen.dot(position, color, size * 1.8, alpha * 0.16);
  pen.dot(position, color, size, alpha);
  const isDark = pen.theme === 'dark';
  pen.dot(position, isDark ? 'ink' : 'surface', size * 0.45, isDark ? alpha : alpha * 0.5);
}

export function missile(
  pen: Pen,
  position: Vec2,
  heading: number,
  color: Color = 'bullet',
  style: GlyphStyle = {},
): void {
  if (!style.hollow) pen.dot(position, color, (style.size ?? 11) * 1.15, (style.alpha ?? 1) * 0.13);
  stamp(pen, MISSILE, position, heading, color, style);
}

/** The player's ship. It points up unless told otherwise. */
export function ship(
  pen: Pen,
  position: Vec2,
  heading: number = Math.PI / 2,
  color: Color = 'target',
  style: GlyphStyle = {},
): void {
  stamp(pen, SHIP, position, heading, color, { size: 10, ...style });
  pen.reserve(position, 10);
}

export function enemy(
  pen: Pen,
  position: Vec2,
  color: Color = 'target',
  style: GlyphStyle = {},
): void {
  const { size = 9, alpha = 1 } = style;
  stamp(pen, ENEMY, position, Math.PI / 2, color, { ...style, size });
  if (!style.hollow) pen.dot(position, 'surface', size * 0.36, alpha);
  pen.reserve(position, size);
}

/** Whatever fires. With no `angle` it has no barrel. */
export function turret(pen: Pen, position: Vec2, angle?: number, color: Color = 'ink'): void {
  if (angle !== undefined) stamp(pen, BARREL, position, angle, color, { size: 9 });
  pen.dot(position, color, 9.5);
  pen.dot(position, 'surface', 6.5);
  pen.dot(position, color, 3.5);
  pen.reserve(position, 10);
}

/** A point to be hit. */
export function crosshair(pen: Pen, position: Vec2, color: Color = 'target'): void {
  const radius = pen.pixels(6 * pen.zoom);
  pen.circle(position, radius, color);
  for (const angle of ringAngles(4)) {
    const inner = pointOnCircle(position, radius * 0.5, angle);
    pen.line(inner, pointOnCircle(position, radius * 1.7, angle), color);
  }
  pen.reserve(position, 10);
}

const BURST_TIME = 0.5;

/** Sparks, `age` seconds after a hit. Outside their half second it draws nothing. */
export function burst(pen: Pen, position: Vec2, age: number, color: Color = 'bullet'): void {
  const progress = age / BURST_TIME;
  if (!(progress >= 0 && progress < 1)) return;
  const reach = pen.pixels(14 + 18 * Math.sqrt(progress));
  for (const angle of ringAngles(8, 0.3)) {
    const inner = pointOnCircle(position, reach * (0.55 + 0.4 * progress), angle);
    pen.line(inner, pointOnCircle(position, reach, angle), color, { alpha: 1 - progress });
  }
}

const TRAIL_BANDS = 6;

/** A wake that thins and fades toward its first point. */
export function trail(
  pen: Pen,
  points: readonly Vec2[],
  color: Color = 'bullet',
  width: number = 3,
): void {
  const bandLength = (points.length - 1) / TRAIL_BANDS;
  pen.context.lineCap = 'butt';
  for (let band = 0; band < TRAIL_BANDS; band++) {
    const strength = (band + 1) / TRAIL_BANDS;
    const piece = points.slice(
      Math.round(band * bandLength),
      Math.round((band + 1) * bandLength) + 1,
    );
    pen.path(piece, color, { width: width * (0.4 + 0.6 * strength), alpha: 0.65 * strength });
  }
  pen.context.lineCap = 'round';
}
