import type { Browser } from '@playwright/test';
import { aloneRow, median, type Row, type Suite } from '../suite.ts';
import { figurePages, slowPage } from './site.ts';

const ROUNDS = 3;

function noteFirstPicture(): void {
  window.firstPicture = new Promise((resolve) => {
    const observer = new MutationObserver(() => resolve(performance.now()));
    observer.observe(document, { subtree: true, attributeFilter: ['data-ready'] });
  });
}

/** Milliseconds from asking for a page to its first drawn figure. */
async function loadTime(browser: Browser, path: string): Promise<number> {
  const page = await slowPage(browser, 'no-preference');
  await page.addInitScript(noteFirstPicture);
  await page.goto(path, { waitUntil: 'domcontentloaded' });
  const time = await page.evaluate(() => {
    document.querySelector('figure canvas').scrollIntoView({ block: 'nearest' });
    return window.firstPicture;
  });
  await page.close();
  return time;
}

export default {
  async run(browser: Browser): Promise<Row[]> {
    const rows: Row[] = [];
    for (const path of await figurePages()) {
      const times: number[] = [];
      for (let round = 0; round < ROUNDS; round++) times.push(await loadTime(browser, path));
      rows.push(aloneRow(`Load ${path} to its first figure, CPU slowed 4×`, median(times), 'ms'));
    }
    return rows;
  },
} satisfies Suite;
