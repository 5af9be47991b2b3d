import { execFileSync } from 'node:child_process';
import type { Browser, Page } from '@playwright/test';
import { serve } from '../../../src/server/serve.ts';

const CPU_SLOWDOWN = 4;

let served: Promise<string> | undefined;

/** Builds and serves the production site, once for the whole run. Gives its origin. */
export function siteOrigin(): Promise<string> {
  served ??= (async () => {
    execFileSync('npm', ['run', 'build'], { stdio: ['ignore', 'ignore', 'inherit'] });
    const { server, url } = await serve('dist', '127.0.0.1', 0);
    server.unref();
    return new URL(url).origin;
  })();
  return served;
}

/** A page with an empty cache and a slowed CPU. */
export async function slowPage(
  browser: Browser,
  reducedMotion: 'reduce' | 'no-preference',
): Promise<Page> {
  const baseURL = await siteOrigin();
  const page = await browser.newPage({
    baseURL,
    reducedMotion,
    viewport: { width: 1280, height: 800 },
  });
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
  return page;
}

/** The addresses of the English pages that have figures. */
export async function figurePages(): Promise<string[]> {
  await siteOrigin();
  const { pagesWithFigures } = await import('../../browser/site.ts');
  return pagesWithFigures
    .filter(({ html }) => html.includes('<html lang="en"'))
    .map(({ path }) => path);
}
