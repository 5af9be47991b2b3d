import { createWorld, editWorld, stepWorld, stressPattern, type World } from '~/sim/index.ts';

const SETTLING_FRAMES = 12;

function nextFrame(): Promise<number> {
  return new Promise(requestAnimationFrame);
}

/** A canvas of 800 × 600 pixels that fills the page. */
export function createCanvas(): HTMLCanvasElement {
  const canvas = document.createElement('canvas');
  canvas.style.cssText = 'position: fixed; inset: 0; width: 800px; height: 600px';
  document.body.append(canvas);
  return canvas;
}

/** Lets the runner play the stress scene in this page: one step and one `draw` a frame. */
export function offerFrames(draw: (world: World) => void): void {
  const world = createWorld(stressPattern(0));

  async function frame(): Promise<void> {
    stepWorld(world);
    draw(world);
    await nextFrame();
  }

  globalThis.bench = {
    /** Frames a second over `seconds`, with this many bullets. */
    async play(bullets: number, seconds: number): Promise<number> {
      editWorld(world, stressPattern(bullets));
      for (let settling = 0; settling < SETTLING_FRAMES; settling++) await frame();
      const start = performance.now();
      let frames = 0;
      for (; performance.now() - start < 1000 * seconds; frames++) await frame();
      return (1000 * frames) / (performance.now() - start);
    },
  };
}
