import { expect } from '@playwright/test';
import { scrollThrough, test } from './site.ts';

const PAGE = '/lessons/swarm/';
const UNTIMED = Array(4).fill('not timed yet');

test('the race runs only on request, in a worker, and times every racer', async ({ page }) => {
  test.slow();
  const workers = [];
  page.on('worker', (worker) => workers.push(worker));
  await page.goto(PAGE);
  await scrollThrough(page);
  const race = page.locator('swarm-race');
  await expect(race.locator('.result')).toHaveText(UNTIMED);
  expect(workers).toEqual([]);

  await race.getByRole('button', { name: 'Start the race' }).click();
  await expect(race.getByRole('status')).toHaveText('Finished.', { timeout: 60_000 });
  await expect(race.locator('.result')).toHaveText(Array(4).fill(/^\d+\.\d ms, \d+\.\d×$/));
  expect(workers).toHaveLength(1);
  await expect.poll(() => page.workers()).toEqual([]);
});

test('the race ends when it is stopped, or when the targets change', async ({ page }) => {
  await page.goto(PAGE);
  const race = page.locator('swarm-race');
  await race.getByRole('radio', { name: '500' }).check();
  const ways = [
    [race.getByRole('button', { name: 'Stop' }), 'Stopped early.'],
    [race.getByRole('radio', { name: '64' }), 'Nothing runs until you ask.'],
  ];
  for (const [control, status] of ways) {
    const started = page.waitForEvent('worker');
    await race.getByRole('button', { name: 'Start the race' }).click();
    await started;
    await control.click();
    await expect(race.getByRole('status')).toHaveText(status);
    await expect.poll(() => page.workers()).toEqual([]);
  }
  await expect(race.locator('.result')).toHaveText(UNTIMED);
});

test('a race that cannot load says so, and can be started again', async ({ page }) => {
  await page.goto(PAGE);
  await page.route('**/worker*.js', (route) => route.abort());
  const race = page.locator('swarm-race');
  await race.getByRole('button').click();
  await expect(race.getByRole('status')).toContainText('could not load');
  await expect(race.getByRole('button')).toHaveText('Start the race');
});
