import { PALETTES } from '~/components/bullet-renderer/palette.ts';
import { type Look, spriteOf } from '~/components/bullet-renderer/sprites.ts';
import type { Pen } from '~/components/figure/kit.ts';
import { clamp, directionOf, TAU, type Vec2 } from '~/sim/index.ts';

/** A bullet to draw. `alpha` is its opacity, from 0 to 1. */
export type Spark = { readonly position: Vec2; readonly heading: number; readonly alpha?: number };

/** Places in the bullet renderer's palette. */
export const HUE = {
  red: 0,
  orange: 1,
  gold: 2,
  green: 3,
  teal: 4,
  blue: 5,
  violet: 6,
  pink: 7,
} as const;
export const ORB: Look = { shape: 'orb', color: HUE.orange, size: 4 };
export const RICE: Look = { shape: 'rice', color: HUE.orange, size: 3.6 };

/** A look's size is in fiftieths of a unit. */
const SIZES_IN_A_UNIT = 50;
const FADE_TIME = 0.5;
/** How many ways a bullet can be drawn facing. A power of two, so that a mask wraps it. */
const FACINGS = 64;

const turnedSprites = new WeakMap<ImageBitmap, ImageBitmap[]>();

/** The opacity of a bullet that has `left` seconds to live. */
export function fading(left: number): number {
  return clamp(left / FADE_TIME, 0, 1);
}

/** A sprite, turned to face one of the `FACINGS`. */
function turnedSprite(sprite: ImageBitmap, facing: number): ImageBitmap {
  const { width, height } = sprite;
  const { x: cos, y: sin } = directionOf((facing * TAU) / FACINGS);
  // The glow is an ellipse, so the corners of the turned picture can be cut off.
  const across = Math.ceil(Math.hypot(width * cos, height * sin));
  const down = Math.ceil(Math.hypot(width * sin, height * cos));
  const canvas = new OffscreenCanvas(across, down);
  const context = canvas.getContext('2d') as OffscreenCanvasRenderingContext2D;
  context.setTransform(cos, -sin, sin, cos, across / 2, down / 2);
  context.drawImage(sprite, -width / 2, -height / 2);
  return canvas.transferToImageBitmap();
}

/**
 * Hundreds of glowing bullets. Each is a picture, turned in advance and copied onto whole pixels,
 * which is several times faster than turning it as it is drawn when there is no GPU.
 */
export function glow(pen: Pen, sparks: readonly Spark[], look: Look): void {
  const { context, panel } = pen;
  const ratio = context.getTransform().a;
  const sprite = spriteOf(look, PALETTES[pen.theme], (panel.scale * ratio) / SIZES_IN_A_UNIT);
  const pictures = turnedSprites.get(sprite) ?? [];
  turnedSprites.set(sprite, pictures);
  context.save();
  context.resetTransform();
  for (const { position, heading, alpha = 1 } of sparks) {
    const { x, y } = panel.toScreen(position);
    const facing = look.shape === 'orb' ? 0 : Math.round((heading / TAU) * FACINGS) & (FACINGS - 1);
    pictures[facing] ??= turnedSprite(sprite, facing);
    const picture = pictures[facing];
    const left = Math.round(x * ratio - picture.width / 2);
    const top = Math.round(y * ratio - picture.height / 2);
    context.globalAlpha = alpha;
    context.drawImage(picture, left, top);
  }
  context.restore();
}
