import type { Page } from '@playwright/test';

/** A story's seed is a random id. Counted ids give the same dice every time. */
export async function fixDice(page: Page) {
  await page.addInitScript(() => {
    crypto.getRandomValues = (words) =>
      words.fill((sessionStorage.count = Number(sessionStorage.count ?? 0) + 1));
  });
}
