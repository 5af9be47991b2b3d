// These find every figure on every page by themselves.
import { expect } from '@playwright/test';
import { findBadPictures, findDeadControls, installProbe } from './probe.ts';
import { figuresOn, nextFrames, PHONE, pagesWithFigures, reveal, test } from './site.ts';

async function forEachFigure(page, path, check) {
  await page.addInitScript(installProbe);
  await page.goto(path);
  for (const figure of await figuresOn(page)) {
    await reveal(figure);
    await check(figure, await figure.getAttribute('id'));
  }
}

function paintCounts(page) {
  return page.locator('figure[data-figure] canvas').evaluateAll((canvases) =>
    canvases.map((canvas) => {
      const { top, bottom } = canvas.getBoundingClientRect();
      const isActive =
        bottom >= 0 && top <= innerHeight && 'playing' in canvas.closest('figure').dataset;
      return { paints: canvas.paints ?? 0, isActive };
    }),
  );
}

for (const { path } of pagesWithFigures) {
  test.describe(path, () => {
    test('each control changes the picture', async ({ page }) => {
      await page.emulateMedia({ reducedMotion: 'reduce' });
      await forEachFigure(page, path, async (figure, id) => {
        await expect.soft(figure, `${id} starts paused`).not.toHaveAttribute('data-playing');
        expect.soft(await figure.evaluate(findDeadControls), `dead controls in ${id}`).toEqual([]);
      });
    });

    for (const viewport of [PHONE, { width: 1280, height: 800 }]) {
      test(`at ${viewport.width} px, no control's end gives a blank, a NaN or a clash of labels`, async ({
        page,
      }) => {
        await page.setViewportSize(viewport);
        await page.emulateMedia({ reducedMotion: 'reduce' });
        await forEachFigure(page, path, async (figure, id) => {
          expect.soft(await figure.evaluate(findBadPictures), id).toEqual([]);
        });
      });
    }

    test('a figure draws while it plays on screen, and at no other time', async ({ page }) => {
      await page.setViewportSize({ width: 1280, height: 600 });
      await forEachFigure(page, path, async (_figure, id) => {
        await page.evaluate(() => document.fonts.ready);
        await nextFrames(page);
        const before = await paintCounts(page);
        await nextFrames(page, 4);
        const after = await paintCounts(page);
        const drew = after.map(({ paints }, index) => paints > before[index].paints);
        expect.soft(drew, `with ${id} in view`).toEqual(after.map(({ isActive }) => isActive));
      });
    });
  });
}
