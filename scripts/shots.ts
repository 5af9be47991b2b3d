// Screenshots of one page for looking at, as contact sheets in shots/. See docs/adding-a-lesson.md.
import { mkdirSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { type Browser, chromium, type Locator, type Page } from '@playwright/test';
import { launchOptions } from '../tests/browser/chromium.ts';

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    only: { type: 'string' },
    looks: { type: 'string', default: 'wide-light,narrow-dark' },
    states: { type: 'string', default: 'rest' },
    set: { type: 'string', default: '{}' },
    page: { type: 'boolean', default: false },
  },
});
const [address = 'http://localhost:4321/'] = positionals;
const pageName = new URL(address).pathname.split('/').filter(Boolean).join('-') || 'home';
const SHEET_WIDTH = 1560;
const SLICE_HEIGHT = 1500;

/** Puts a figure in one of the states rest, start, end, min and max, or lists its mistakes. */
function pose(figure: Locator, state: string): Promise<void> {
  return figure.evaluate(
    async (element, [state, set]) => {
      const live = await element.parentElement.live;
      const settings = JSON.parse(set);
      for (const [name, control] of Object.entries(live.figure.controls)) {
        if (control.kind === 'slider' && state in control) settings[name] = control[state];
        if (control.options?.includes(state)) settings[name] = state;
      }
      live.show(settings);
      if (state === 'start') live.model.seek(0);
      if (state === 'end') live.model.seek(live.model.duration || 6);
      live.draw();
    },
    [state, options.set],
  );
}

async function figureShots(page: Page): Promise<Buffer[]> {
  const shots: Buffer[] = [];
  for (const figure of await page.locator('figure[data-figure]').all()) {
    const name = (await figure.getAttribute('id'))?.replace('figure-', '') ?? '';
    if (options.only && !options.only.split(',').includes(name)) continue;
    const radios = figure.locator('input[type=radio]:not([checked])');
    const others = await radios.evaluateAll((inputs) => inputs.map((input) => input.value));
    for (const state of options.states.split(',').flatMap((s) => (s === 'options' ? others : s))) {
      await pose(figure, state);
      await figure.scrollIntoViewIfNeeded();
      const box = await figure.boundingBox();
      const x = Math.max(box.x - 16, 0);
      shots.push(await page.screenshot({ clip: { ...box, x, width: box.width + 32 } }));
    }
  }
  return shots;
}

async function pageSlices(page: Page): Promise<Buffer[]> {
  const shots: Buffer[] = [];
  const height = await page.evaluate(() => document.documentElement.scrollHeight);
  for (let top = 0; top < height; top += SLICE_HEIGHT - 120) {
    await page.evaluate((y) => scrollTo(0, y), top);
    await page.waitForTimeout(250);
    shots.push(await page.screenshot());
  }
  return shots;
}

async function saveSheets(
  browser: Browser,
  shots: Buffer[],
  perSheet: number,
  name: string,
): Promise<void> {
  const sheet = await browser.newPage({ viewport: { width: SHEET_WIDTH, height: 200 } });
  for (let first = 0; first < shots.length; first += perSheet) {
    const images = shots
      .slice(first, first + perSheet)
      .map(
        (shot) =>
          `<img style="max-width:${options.page ? '49%' : '100%'}" src="data:image/png;base64,${shot.toString('base64')}">`,
      );
    const style = 'margin:0;display:flex;flex-wrap:wrap;align-items:start;gap:8px;background:#888';
    await sheet.setContent(`<body style="${style}">${images.join('')}`);
    const path = `shots/${name}-${first / perSheet + 1}.png`;
    await sheet.screenshot({ path, fullPage: true });
    console.log(path);
  }
}

mkdirSync('shots', { recursive: true });
const browser = await chromium.launch(launchOptions);
for (const look of options.looks.split(',')) {
  const isNarrow = look.startsWith('narrow');
  const page = await browser.newPage({
    viewport: { width: isNarrow ? 360 : 1300, height: options.page ? SLICE_HEIGHT : 1100 },
    colorScheme: look.endsWith('dark') ? 'dark' : 'light',
    reducedMotion: 'reduce',
  });
  page.on('pageerror', (error) => console.error(error));
  const response = await page.goto(address, { timeout: 120_000 });
  if (!response?.ok()) console.error(`${address} answered ${response?.status()}`);
  const shots = await (options.page ? pageSlices(page) : figureShots(page));
  const perSheet = options.page ? 4 : isNarrow ? 8 : 6;
  await saveSheets(browser, shots, perSheet, `${pageName}-${options.page ? 'page-' : ''}${look}`);
  await page.close();
}
await browser.close();
