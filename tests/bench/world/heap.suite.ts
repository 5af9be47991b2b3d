import type { CDPSession } from '@playwright/test';
import { aloneRow, type Suite } from '../suite.ts';
import { openPage } from './open-page.ts';

const BULLETS = 50_000;
const MINUTES = 5;
/** Compiled code comes and goes by less than this. A leak of 30 bytes a frame would exceed it. */
const FLAT_MEGABYTES = 0.5;

/** JavaScript objects and typed arrays' storage, after a full collection. */
async function megabytesInUse(session: CDPSession): Promise<number> {
  await session.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await session.send('Runtime.getHeapUsage');
  return (usedSize + backingStorageSize) / 1e6;
}

export default {
  onRequest: true,
  async run(browser) {
    const page = await openPage(browser, 'our-frames.ts');
    const session = await page.context().newCDPSession(page);
    const play = (seconds: number): Promise<number> =>
      page.evaluate((args) => bench.play(...args), [BULLETS, seconds]);
    await play(10);
    const samples = [await megabytesInUse(session)];
    for (let minute = 0; minute < MINUTES; minute++) {
      await play(60);
      samples.push(await megabytesInUse(session));
    }
    await page.close();
    const list = samples.map((sample) => sample.toFixed(2)).join(', ');
    console.error(`  MB at each minute: ${list}`);
    if (Math.max(...samples) - samples[0] > FLAT_MEGABYTES) throw new Error('The heap grew.');
    return [
      aloneRow('Heap with 50,000 bullets, at the start', samples[0], 'MB'),
      aloneRow('Heap with 50,000 bullets, after five minutes', samples.at(-1), 'MB'),
    ];
  },
} satisfies Suite;
