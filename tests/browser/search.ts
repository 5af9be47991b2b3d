/** Types into the site's search box, and gives the links that it offers. */
export async function search(page, words) {
  const box = page.locator('.pagefind-ui__search-input');
  if (!(await box.isVisible())) await page.locator('[data-open-modal]').click();
  await box.fill(words);
  return page.locator('.pagefind-ui__result-link');
}
