import { add, ORIGIN, subtract, type Vec2 } from '~/sim/index.ts';
import type { Stage } from './stage.ts';

/** By the key's place, so that WASD is the same shape on any layout. */
const HEADINGS: Readonly<Record<string, Vec2>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: 1 },
  ArrowDown: { x: 0, y: -1 },
  KeyA: { x: -1, y: 0 },
  KeyD: { x: 1, y: 0 },
  KeyW: { x: 0, y: 1 },
  KeyS: { x: 0, y: -1 },
};

function bindKeys(stage: Stage, onSteer: () => void): void {
  const held = new Map<string, Vec2>();

  function steer(isSlow: boolean): void {
    if (!stage.dodge) return;
    const { x, y } = [...held.values()].reduce(add, ORIGIN);
    stage.dodge.heading = { x: Math.sign(x), y: Math.sign(y) };
    stage.dodge.isSlow = isSlow;
  }

  document.addEventListener('keydown', (event) => {
    const isTaken = event.ctrlKey || event.metaKey || event.altKey;
    if (!stage.dodge || isTaken || (event.target as Element).closest('dialog')) return;
    const heading = HEADINGS[event.code];
    if (heading) {
      event.preventDefault();
      held.set(event.code, heading);
      onSteer();
    }
    steer(event.shiftKey);
  });
  document.addEventListener('keyup', (event) => {
    held.delete(event.code);
    steer(event.shiftKey);
  });
  // A key let go in another window sends no keyup here.
  addEventListener('blur', () => {
    held.clear();
    steer(false);
  });
}

/** The ship moves as far as the finger does, from wherever it lands, so the finger never hides it. */
function bindDrag(surface: HTMLElement, stage: Stage, onSteer: () => void): void {
  let finger: { readonly id: number; readonly at: Vec2 } | null = null;
  const fingerOf = ({ pointerId, clientX, clientY }: PointerEvent): NonNullable<typeof finger> => ({
    id: pointerId,
    at: stage.panels[0]?.toWorld({ x: clientX, y: clientY }) ?? ORIGIN,
  });

  surface.addEventListener('pointerdown', (event) => {
    if (!stage.dodge || finger || (event.target as Element).closest('button')) return;
    surface.setPointerCapture(event.pointerId);
    finger = fingerOf(event);
    onSteer();
  });
  surface.addEventListener('pointermove', (event) => {
    if (finger?.id !== event.pointerId) return;
    const moved = fingerOf(event);
    if (stage.isPlaying) stage.dodge?.drag(subtract(moved.at, finger.at));
    finger = moved;
  });
  surface.addEventListener('lostpointercapture', ({ pointerId }) => {
    if (finger?.id === pointerId) finger = null;
  });
}

/** Steers the stage's dodge by keys, or by a drag anywhere on `surface`. */
export function bindSteering(surface: HTMLElement, stage: Stage, onSteer: () => void): void {
  bindKeys(stage, onSteer);
  bindDrag(surface, stage, onSteer);
}
