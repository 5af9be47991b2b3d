// Writes public/preview.png, the picture shown with links to the site, from the built home page.
import { chromium } from '@playwright/test';
import { serve } from '../src/server/serve.ts';
import { launchOptions } from '../tests/browser/chromium.ts';

const ONLY_THE_HERO = `
  div.header > :not(.title-wrapper), .actions, .sl-markdown-content, .board > :not(.stage), figcaption {
    display: none !important;
  }
  .hero .words { padding-bottom: 0 !important; }
`;

const { server, url } = await serve('dist', '127.0.0.1', 0);
const browser = await chromium.launch(launchOptions);
const page = await browser.newPage({
  viewport: { width: 1200, height: 800 },
  colorScheme: 'dark',
  reducedMotion: 'reduce',
});
await page.goto(url, { waitUntil: 'networkidle' });
await page.addStyleTag({ content: ONLY_THE_HERO });
await page.locator('figure[data-ready]').waitFor();
await page.screenshot({
  path: 'public/preview.png',
  clip: { x: 0, y: 0, width: 1200, height: 630 },
});
await browser.close();
server.close();
