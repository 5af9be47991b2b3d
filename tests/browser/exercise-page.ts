import { expect } from '@playwright/test';

/** The parts of the exercise on a lesson's page, and what a reader does with them. */
export function exerciseOn(page) {
  const root = page.locator('[data-exercise]');
  const editor = root.locator('.cm-content');
  const button = (name) => root.getByRole('button', { name, exact: true });

  async function turnTo() {
    await root.locator('[data-editor]').click();
    await expect(editor).toBeFocused();
  }

  async function write(code) {
    await turnTo();
    await page.keyboard.press('ControlOrMeta+A');
    await page.keyboard.insertText(code);
  }

  async function run(code, state) {
    await write(code);
    await button('Run').click();
    await expect(root).toHaveAttribute('data-state', state);
  }

  return { root, editor, button, verdict: root.getByRole('status'), turnTo, write, run };
}

export async function openExercise(page, lesson) {
  await page.goto(`lessons/${lesson}/`);
  return exerciseOn(page);
}
