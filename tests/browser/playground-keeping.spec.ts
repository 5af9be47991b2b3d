import { expect } from '@playwright/test';
import {
  button,
  downloadBy,
  exported,
  importPattern,
  importText,
  nameOf,
  noticeOf,
  numberOf,
  pictureOf,
  savedNames,
  scrubTo,
  settle,
  visit,
} from './playground-page.ts';
import { test } from './site.ts';

test.use({ reducedMotion: 'reduce', permissions: ['clipboard-read', 'clipboard-write'] });

async function copyLink(page) {
  await button(page, 'Copy link').click();
  await expect(noticeOf(page)).toHaveText('Link copied.');
  return page.evaluate(() => navigator.clipboard.readText());
}

async function startWork(page, name) {
  await visit(page, '/playground/?preset=galaxy');
  await nameOf(page).fill(name);
  await expect(savedNames(page)).toHaveText([name]);
}

test('an edit made just before a reload is there after it', async ({ page }) => {
  await startWork(page, 'Mine');
  await numberOf(page, 'emitter.count').fill('3');
  await page.reload();
  await expect(numberOf(page, 'emitter.count')).toHaveValue('3');
  await expect(savedNames(page)).toHaveText(['Mine']);
});

test('a link gives the same run in a browser that has never seen it', async ({ page, browser }) => {
  await startWork(page, 'Mine');
  await numberOf(page, 'pattern.seed').fill('77');
  await scrubTo(page, 3);
  const other = await browser.newPage({ reducedMotion: 'reduce' });
  await visit(other, await copyLink(page));
  await scrubTo(other, 3);
  expect(await pictureOf(other)).toBe(await pictureOf(page));
  await other.close();
});

test('opening a link, and editing it, leaves saved work alone', async ({ page }) => {
  await visit(page, '/playground/?preset=hydra');
  const link = await copyLink(page);
  await startWork(page, 'Mine');
  const mine = await exported(page);
  await page.goto(link);
  await expect(nameOf(page)).toHaveValue('Hydra');
  await nameOf(page).fill('Theirs');
  await expect(savedNames(page)).toHaveText(['Theirs', 'Mine']);
  await savedNames(page).last().click();
  expect(await exported(page)).toEqual(mine);
});

test('a cut-off link or an unknown preset is explained, and the open pattern stays', async ({
  page,
}) => {
  await startWork(page, 'Mine');
  await page.goto((await copyLink(page)).slice(0, -30));
  await expect(noticeOf(page)).toContainText('cut off');
  await expect(nameOf(page)).toHaveValue('Mine');
  await visit(page, '/playground/?preset=nothing');
  await expect(noticeOf(page)).toContainText('no preset called “nothing”');
  await expect(nameOf(page)).toHaveValue('Mine');
});

test('an exported file imports as the same pattern, and a bad one names its field', async ({
  page,
}) => {
  await visit(page, '/playground/?preset=missile-circus');
  const file = await exported(page);
  await button(page, 'New pattern').click();
  await importPattern(page, file);
  await importText(page, '{"version":1,"emitters":[{"count":"12"}]}');
  await expect(noticeOf(page)).toContainText('boss.json was not opened. emitters[0].count must be');
  expect(await exported(page)).toEqual(file);
});

test('names stay text', async ({ page }) => {
  const name = '<b>Boss</b> & <i>co</i>';
  await visit(page);
  await importPattern(page, { name, emitters: [{ name }] });
  await expect(savedNames(page)).toHaveText([name]);
  await expect(page.locator('[data-list=emitter] .chips span')).toHaveText([name]);
});

test('two tabs that edit the same pattern both keep their work, through a reload', async ({
  page,
  context,
}) => {
  await startWork(page, 'Shared');
  const other = await context.newPage();
  await visit(other);
  await expect(nameOf(other)).toHaveValue('Shared');
  await nameOf(page).fill('One');
  await expect(savedNames(other)).toHaveText(['One']);
  await nameOf(other).fill('Other');
  await expect(savedNames(page)).toHaveText(['Other', 'One']);
  await page.reload();
  await expect(nameOf(page)).toHaveValue('One');
});

test('a record that cannot be read is kept, and can be downloaded', async ({ page }) => {
  const text = '{"version":2,"name":"From the future"}';
  await visit(page);
  await page.evaluate((stored) => localStorage.setItem('bullet-math:pattern:5-a', stored), text);
  await page.reload();
  await settle(page);
  await nameOf(page).fill('Mine');
  await expect(savedNames(page)).toHaveText(['Mine', 'Unreadable pattern']);
  expect(await downloadBy(savedNames(page).last())).toBe(text);
  await expect(noticeOf(page)).toContainText('version is 2');
});

test('a deleted pattern can be brought back', async ({ page }) => {
  await startWork(page, 'Mine');
  await button(page, 'Delete Mine').click();
  await expect(savedNames(page)).toHaveCount(0);
  await button(page, 'Bring it back').click();
  await expect(savedNames(page)).toHaveText(['Mine']);
});

test('when storage is full it says so, and asks before closing the unsaved pattern', async ({
  page,
}) => {
  await visit(page);
  await page.evaluate(() => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem(`filler-${size}`, 'x'.repeat(size));
      } catch {}
    }
  });
  await nameOf(page).fill('Mine');
  await expect(noticeOf(page)).toContainText('Not saved');
  // Playwright answers "no" to a question that the test does not handle.
  await page.getByRole('link', { name: 'Galaxy' }).click();
  await expect(nameOf(page)).toHaveValue('Mine');
  page.once('dialog', (dialog) => dialog.accept());
  await page.getByRole('link', { name: 'Galaxy' }).click();
  await expect(nameOf(page)).toHaveValue('Galaxy');
});
