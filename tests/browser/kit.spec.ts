import { expect } from '@playwright/test';
import { installProbe } from './probe.ts';
import { nextFrames, pagesWithFigures, reveal, test } from './site.ts';

async function open(page, id, query = '') {
  await page.goto(`/lessons/aim/${query}`);
  const figure = page.locator(`#figure-${id}`);
  await reveal(figure);
  return figure;
}

const readout = (figure, name) => figure.locator(`[data-readout=${name}]`);
const clock = (figure) => figure.locator('.scrubber .value');

test('with the target on the turret, each version shows the velocity that the sim gives', async ({
  page,
}) => {
  const figure = await open(page, 'zero');
  await page.getByRole('button', { name: 'With the target on the turret' }).click();
  await expect(readout(figure, 'velocity')).toHaveText('(NaN, NaN)');
  await expect(figure.locator('.mistake.shown .wrong')).toContainText('1 / length(difference)');
  await figure.getByLabel('Zero as the fallback').check();
  await expect(readout(figure, 'velocity')).toHaveText('(0, 0)');
  await figure.getByLabel('Correct').check();
  await expect(readout(figure, 'velocity')).toHaveText('(0, 4)');
});

test('a button that jumps to a far figure offers the way back, until it is not needed', async ({
  page,
}) => {
  await page.goto('/lessons/aim/');
  const button = page.getByRole('button', { name: 'run the race again' });
  const back = page.getByRole('button', { name: 'Back to the text' });
  await button.scrollIntoViewIfNeeded();
  const { y } = await button.boundingBox();
  await button.press('Enter');
  await expect(page.locator('#figure-race canvas')).toBeInViewport({ ratio: 1 });
  await expect(back).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(button).toBeFocused();
  expect((await button.boundingBox()).y).toBeCloseTo(y, 0);
  await expect(back).toBeHidden();

  await button.click();
  await expect(back).toBeInViewport();
  await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  await expect(back).toBeHidden();
  await page.locator('#figure-race').scrollIntoViewIfNeeded();
  await expect(back).toBeInViewport();
  await page.keyboard.press('Escape');
  await expect(back).toBeHidden();
});

test('the way back is offered when the button ends up under the header', async ({ page }) => {
  await page.goto('/lessons/time/');
  const button = page.getByRole('button', { name: 'write it the obvious way' });
  await button.evaluate((each) => scrollBy(0, each.getBoundingClientRect().top - 600));
  await button.click();
  await expect(page.getByRole('button', { name: 'Back to the text' })).toBeVisible();
  await expect(button).toBeInViewport();
});

test('a button in the prose plays a round from its start', async ({ page }) => {
  await page.goto('/lessons/orbit/');
  const time = await page.getByRole('button', { name: 'Fly clear' }).evaluate(async (button) => {
    const live = await document.getElementById(button.dataset.try).parentElement.live;
    live.model.seek(3);
    button.click();
    await Promise.resolve();
    return live.model.time;
  });
  expect(time).toBe(0);
});

test('pause, scrub, step and reset move a diagram through time', async ({ page }) => {
  const figure = await open(page, 'mistakes');
  await figure.getByRole('button', { name: 'Pause' }).click();
  await figure.locator('[data-scrubber]').fill('0.5');
  await expect(clock(figure)).toHaveText('1.00 s');
  await figure.getByRole('button', { name: 'Step' }).click();
  await expect(clock(figure)).toHaveText('1.02 s');
  await figure.getByLabel('Start − target').check();
  await expect(readout(figure, 'velocity')).toHaveText('(1.6, −1.2)');
  await figure.getByRole('button', { name: 'Reset' }).click();
  await expect(readout(figure, 'velocity')).toHaveText('(−1.6, 1.2)');
  await figure.getByRole('button', { name: 'Play' }).click();
  await expect(figure).toHaveAttribute('data-playing');
});

test('a figure is sharp at double density, and repaints when the theme changes', async ({
  browser,
}) => {
  const page = await browser.newPage({ deviceScaleFactor: 2, colorScheme: 'light' });
  await page.addInitScript(installProbe);
  const canvas = (await open(page, 'difference')).locator('canvas');
  expect(await canvas.evaluate((each) => each.width / each.clientWidth)).toBeCloseTo(2);
  const light = await canvas.evaluate((each) => pixelsOf(each).hash);
  await page.locator('header starlight-theme-select select').selectOption('dark');
  await nextFrames(page);
  expect(await canvas.evaluate((each) => pixelsOf(each).hash)).not.toBe(light);
  await page.close();
});

test('a figure does not leap after a spell with no frames, as in a hidden tab', async ({
  page,
}) => {
  const figure = await open(page, 'turret');
  const leap = await figure.evaluate(async (root) => {
    const { model } = await root.parentElement.live;
    await new Promise(requestAnimationFrame);
    const before = model.time;
    const until = performance.now() + 1000;
    while (performance.now() < until);
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    return model.time - before;
  });
  expect(leap).toBeGreaterThan(0);
  expect(leap).toBeLessThan(0.25);
});

test('a copied link reopens the figure with its settings and time', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const figure = await open(page, 'mistakes');
  await figure.getByLabel('Not normalized').check();
  await figure.locator('[data-handle]').press('ArrowRight');
  await figure.locator('[data-scrubber]').fill('0.25');
  await figure.getByRole('button', { name: 'Copy link' }).click();
  await expect(figure.getByRole('status')).toHaveText('Link copied.');

  await page.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await expect(readout(figure, 'velocity')).toHaveText('(−6.2, 4.8)');
  await expect(clock(figure)).toHaveText('0.50 s');
  await expect(figure.locator('canvas')).toBeInViewport();
});

test('a damaged link says what it ignored, as text, and uses the rest', async ({ page }) => {
  const figure = await open(
    page,
    'normalize',
    '?figure=normalize&v=1&target=3,4&speed=99&<b>x</b>=1',
  );
  await expect(figure.getByRole('status')).toContainText('“99” is not allowed for “speed”');
  await expect(figure.getByRole('status')).toContainText('“<b>x</b>” is not a setting');
  await expect(readout(figure, 'direction')).toHaveText('(0.6, 0.8)');
  await figure.getByRole('slider').fill('5');
  await expect(readout(figure, 'velocity')).toHaveText('(3, 4)');
});

test('a link to a figure that is not there says so', async ({ page }) => {
  await page.goto('/lessons/aim/?figure=gone');
  await expect(page.getByText('no figure called “gone”')).toBeInViewport();
});

test('printing draws the figures that were never scrolled to', async ({ page }) => {
  await page.addInitScript(installProbe);
  await open(page, 'turret');
  await page.pdf();
  const colors = await page
    .locator('figure[data-figure] canvas')
    .evaluateAll((canvases) => canvases.map((canvas) => pixelsOf(canvas).colors));
  expect(Math.min(...colors)).toBeGreaterThan(20);
});

for (const { path } of pagesWithFigures.filter((each) => each.path.includes('/lessons/'))) {
  test(`${path} has a goal, and reaching it brings confetti`, async ({ page }) => {
    await page.goto(path);
    const figure = page.locator('figure[data-goal]').first();
    await reveal(figure);
    await expect(figure).toHaveAttribute('data-goal', 'open');
    await figure.evaluate(async (root) => {
      const live = await root.parentElement.live;
      live.change(live.figure.goal.solution);
    });
    await expect(figure.locator('.when-reached')).toBeVisible();
    await expect(page.locator('body > canvas')).toBeAttached();
  });
}

test('a figure that redraws during printing stays in the light theme', async ({ page }) => {
  await page.addInitScript(installProbe);
  await page.emulateMedia({ colorScheme: 'dark' });
  const figure = await open(page, 'difference');
  const hashAfter = (type) =>
    figure.evaluate(async (root, eventType) => {
      const live = await root.parentElement.live;
      dispatchEvent(new Event(eventType));
      const first = pixelsOf(live.canvas).hash;
      live.draw();
      return [first, pixelsOf(live.canvas).hash];
    }, type);
  const [printed, redrawn] = await hashAfter('beforeprint');
  expect(redrawn).toBe(printed);
  expect((await hashAfter('afterprint'))[1]).not.toBe(printed);
});
