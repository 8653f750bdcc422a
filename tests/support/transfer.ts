// Files into and out of the app, as a player moves them.
import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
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

/** Saves a format from the export dialog that is open. */
export async function download(page: Page, format: string) {
  const dialog = page.getByRole('dialog');
  await dialog.getByRole('radio', { name: format }).check();
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    dialog.getByRole('button', { name: 'Download' }).click(),
  ]);
  return new Uint8Array(await readFile(await file.path()));
}
