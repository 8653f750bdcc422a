// The long jobs of a library, as a player starts them.
import type { Page } from '@playwright/test';

export const press = (page: Page, name: string) =>
  page.getByRole('button', { name, exact: true }).click();

/** Polls seldom, as a search by role takes time from what is being measured. */
export const untilText = (page: Page, text: string) =>
  page.waitForFunction((it) => document.body.textContent.includes(it), text, { polling: 200 });

/** From the library. Returns the first line of the report. */
export async function importFiles(page: Page, paths: string[]) {
  await page.locator('input[type=file]').setInputFiles(paths);
  await page.waitForFunction(
    () => /Import report|Continue/.test(document.querySelector('dialog[open]')?.textContent),
    null,
    { polling: 200 },
  );
  // Any question takes its first answer.
  if (!(await page.locator('.outcome').count())) await press(page, 'Continue');
  await untilText(page, 'Import report');
  const outcome = await page.locator('.outcome').innerText();
  await press(page, 'Done');
  return outcome;
}

/** Saves what the button downloads. */
export async function downloadTo(page: Page, button: string, path: string) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, button)]);
  await download.saveAs(path);
  await download.delete();
  return path;
}

/** From Settings, under Storage, until the dialog says what would change. */
export async function planRestore(page: Page, path: string) {
  await page.getByLabel('Backup file').setInputFiles(path);
  await untilText(page, 'Restoring merges it');
}

/**
 * A digest of each record that a backup holds, by table and key. It leaves out what is a device's own,
 * and the fields in `without`, and holds few records at a time.
 */
export function digestDatabase(
  page: Page,
  without: string[] = [],
): Promise<Record<string, string>> {
  return page.evaluate(`(async () => {
    const result = (request) => new Promise((resolve, reject) => {
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error);
    });
    const sha = async (bytes) => new Uint32Array(await crypto.subtle.digest('SHA-1', bytes)).join();
    const sorted = (_, it) => it && it.constructor === Object ? Object.fromEntries(Object.entries(it).sort()) : it;
    const database = await result(indexedDB.open('taleloom'));
    const digests = {};
    for (const name of database.objectStoreNames) {
      if (['device', 'keys', 'thumbnails', 'sync', 'syncRows', 'arriving'].includes(name)) continue;
      const store = () => database.transaction(name).objectStore(name);
      const keys = await result(store().getAllKeys());
      const page = name === 'assets' ? 4 : 200;
      for (let at = 0; at < keys.length; at += page) {
        const rows = await result(store().getAll(IDBKeyRange.lowerBound(keys[at]), page));
        for (const [i, { seq, clock, bytes, ...row }] of rows.entries()) {
          if (name === 'settings' && /^(backup[.]|code)/.test(row.name)) continue;
          for (const field of ${JSON.stringify(without)}) delete row[field];
          const text = JSON.stringify([row, bytes && (await sha(bytes))], sorted);
          digests[name + ' ' + JSON.stringify(keys[at + i])] = await sha(new TextEncoder().encode(text));
        }
      }
    }
    database.close();
    return digests;
  })()`);
}
