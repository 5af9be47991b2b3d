import type { LiveFigure } from './live-figure.ts';

/** Takes down the way back that is on offer. */
let withdraw: (() => void) | undefined;

/** Offers a way back to `origin`, for as long as the figure is in view and `origin` is not. */
function offerWayBack(figure: HTMLElement, origin: HTMLElement, originTop: number): void {
  const back = figure.querySelector('.back') as HTMLElement;
  const observer = new IntersectionObserver((entries) => {
    if (entries.some(({ target, isIntersecting }) => isIntersecting === (target === origin))) {
      withdraw?.();
    } else {
      back.showPopover();
      back.focus({ preventScroll: true });
    }
  });
  observer.observe(figure);
  observer.observe(origin);
  withdraw = () => {
    observer.disconnect();
    back.hidePopover();
  };
  back.onclick = () => {
    // A mistake's note may have moved the text since, so the place is kept relative to `origin`.
    scrollBy(0, origin.getBoundingClientRect().top - originTop);
    origin.focus({ preventScroll: true });
  };
}

/** Sets a figure up as a button in the prose says, and brings its picture into view. */
export function tryIt(button: HTMLElement, live: LiveFigure): void {
  const { set = '{}', time } = button.dataset;
  live.show(JSON.parse(set), time ? Number(time) : undefined);
  withdraw?.();
  const { top, bottom } = live.canvas.getBoundingClientRect();
  const header = Number.parseFloat(getComputedStyle(document.documentElement).scrollPaddingTop);
  if (top >= header && bottom <= innerHeight) return;
  offerWayBack(live.root, button, button.getBoundingClientRect().top);
  live.root.scrollIntoView({ block: 'start' });
}
