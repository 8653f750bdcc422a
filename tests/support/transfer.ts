// Files into and out of the app, as a player moves them.
import { existsSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, type Locator, type Page } from '@playwright/test';
import { FIREFOX_DOWNLOADS } from './browsers';
import { bytesOf } from './files';

export async function pick(page: Page, files: Record<string, unknown>) {
  await page.locator('input[type=file]').setInputFiles(
    Object.entries(files).map(([name, content]) => ({
      name,
      mimeType: 'application/octet-stream',
      buffer: Buffer.from(bytesOf(content)),
    })),
  );
}

/** Playwright raises no event when Firefox saves a blob, so the file is awaited on disk. */
async function savedByFirefox(dialog: Locator, button: Locator) {
  const name = (await dialog.getByText(' · ').innerText()).split(' · ')[1];
  const path = join(FIREFOX_DOWNLOADS, name);
  rmSync(path, { force: true });
  await button.click();
  await expect.poll(() => existsSync(path) && statSync(path).size > 0).toBe(true);
  return path;
}

/** Saves a format from the export dialog that is open. */
export async function download(page: Page, format: string) {
  const dialog = page.getByRole('dialog');
  await dialog.getByRole('radio', { name: format }).check();
  const button = dialog.getByRole('button', { name: 'Download' });
  await expect(button).toBeVisible();
  const isFirefox = page.context().browser()?.browserType().name() === 'firefox';
  const path = isFirefox
    ? await savedByFirefox(dialog, button)
    : await (await Promise.all([page.waitForEvent('download'), button.click()]))[0].path();
  return new Uint8Array(readFileSync(path));
}
