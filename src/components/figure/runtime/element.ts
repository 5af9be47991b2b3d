import { loadFigure } from '../registry.ts';
import { LiveFigure } from './live-figure.ts';

/** Wraps each <figure>, and brings it to life once its lesson's figures have loaded. */
export class FigureElement extends HTMLElement {
  live: Promise<LiveFigure> = this.#start();

  async #start(): Promise<LiveFigure> {
    const root = this.querySelector('figure') as HTMLElement;
    try {
      return new LiveFigure(root, await loadFigure(root.dataset.figure ?? ''));
    } catch (error) {
      root.toggleAttribute('data-failed', true);
      throw error;
    }
  }
}

/** The running figure whose <figure> has this id. */
export function liveFigure(id: string): Promise<LiveFigure> | undefined {
  return document.getElementById(id)?.closest<FigureElement>('live-figure')?.live;
}

async function tryIt({ dataset }: HTMLElement): Promise<void> {
  const live = await liveFigure(dataset.try ?? '');
  live?.show(JSON.parse(dataset.set ?? '{}'), dataset.time ? Number(dataset.time) : undefined);
  const { top, bottom } = live?.canvas.getBoundingClientRect() ?? { top: 0, bottom: 0 };
  const header = Number.parseFloat(getComputedStyle(document.documentElement).scrollPaddingTop);
  if (top < header || bottom > innerHeight) live?.root.scrollIntoView({ block: 'start' });
}

customElements.define('live-figure', FigureElement);

document.addEventListener('click', ({ target }) => {
  const button = (target as Element).closest<HTMLElement>('[data-try]');
  if (button) tryIt(button);
});

if (new URLSearchParams(location.search).has('figure')) {
  import('../link/open.ts').then(({ openLink }) => openLink(liveFigure));
}
