import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { expect, test } from '../support/app';
import { dumpDatabase } from '../support/database';
import { cardOf, picture } from '../support/files';
import { seedFormat1 } from '../support/format-1';
import { pick } from '../support/transfer';
import { APOTHECARY } from '../support/worlds';

const fixture = (name: string) => readFileSync(`tests/fixtures/format-1/${name}`);
const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();

test('a profile of format 1 is upgraded, plays on, and takes its own backup', async ({
  app,
  page,
  site,
}) => {
  await page.goto(`${site.url}icons/icon.svg`);
  await seedFormat1(page);

  await app.go('#/world/signal-hut');
  await expect(page.locator('.cover img')).toHaveAttribute('src', /^blob:/);
  await page.getByRole('link', { name: /A long night/ }).click();
  await page.getByRole('button', { name: 'Start', exact: true }).click();
  await expect(app.composer).toHaveValue(/I start down/);
  await app.go('#/');
  await pick(page, { backup: fixture('backup.zip') });
  await expect(page.getByRole('list', { name: 'Already here' })).toContainText('The Signal Hut');
  await expect(page.getByRole('list', { name: 'Will be added' })).toBeHidden();
});

test('a restore lists what was changed on both sides, and the player chooses', async ({
  app,
  page,
}) => {
  await app.open();
  await pick(page, { backup: fixture('pirate-earlier.zip') });
  await press(page, 'Restore');
  await expect(page.getByRole('dialog')).toBeHidden();
  await pick(page, { backup: fixture('pirate.zip') });
  await expect(page.getByRole('list', { name: 'Changed on both sides' })).toHaveText(
    'house, prompt',
  );
  await app.look('restore-clash');
  await press(page, 'Restore');
  await expect(page.getByRole('dialog')).toBeHidden();
  await app.look('clash-notice');
  await page.getByRole('link', { name: 'Choose' }).click();
  const other = await page.getByRole('textbox', { name: 'The other copy' }).inputValue();
  await app.look('clashes');
  await press(page, 'Use this instead');
  await expect(page.getByRole('region', { name: 'Changed in two places' })).toBeHidden();
  await page.getByRole('tab', { name: 'Rules' }).click();
  await expect(page.getByText(other)).toBeVisible();
});

test('backups go to a folder, and say so when its permission lapses', async ({
  app,
  page,
  browserName,
}) => {
  test.skip(browserName !== 'chromium', 'Only Chromium can write to a folder.');
  await page.addInitScript(() => {
    if (!isSecureContext) return;
    const folder = async () =>
      (await navigator.storage.getDirectory()).getDirectoryHandle('Safe', { create: true });
    Object.assign(window, { showDirectoryPicker: folder });
    Object.assign(FileSystemDirectoryHandle.prototype, {
      queryPermission: async () => sessionStorage.permission,
      requestPermission: async () => (sessionStorage.permission = 'granted'),
    });
  });
  const names = () =>
    page.evaluate(async () => Array.fromAsync((await window.showDirectoryPicker()).keys()));
  async function nextDay(day: number) {
    await app.go('#/settings/personas');
    await press(page, 'New persona');
    await page.getByRole('textbox', { name: 'Name' }).fill(`Day ${day}`);
    await press(page, 'Save');
    await expect(page.getByRole('dialog')).toBeHidden();
    await page.clock.setFixedTime(Date.now() + day * 86_400_000);
    await page.goto('about:blank');
    await app.open();
  }
  await app.go('#/settings/storage');
  await press(page, 'Keep backups in a folder');
  await expect(page.getByText('The backup is made and verified')).toBeVisible();
  await nextDay(1);
  await expect.poll(async () => (await names()).length).toBe(2);
  await expect
    .poll(async () =>
      (await dumpDatabase(page)).settings.find(({ name }) => name === 'backup.last'),
    )
    .toMatchObject({ value: { edits: 1 } });

  await page.evaluate(() => (sessionStorage.permission = 'prompt'));
  await nextDay(2);
  await expect(page.getByText('Backups to “Safe” have stopped')).toBeVisible();
  expect(await names()).toHaveLength(2);
  await app.look('folder-lapsed');
  await press(page, 'Allow and back up');
  await expect(page.getByText('have stopped')).toBeHidden();
  expect(await names()).toHaveLength(3);
});

test('a backup downloads with Share beside it, and counts only once it is shared', async ({
  app,
  page,
}) => {
  await page.addInitScript(() => {
    const offered: string[] = [];
    Object.assign(window, { offered });
    navigator.canShare = () => true;
    navigator.share = async ({ files }) => {
      if (offered.push(files[0].name) === 1) throw new DOMException('Dismissed.', 'AbortError');
    };
  });
  const offered = () => page.evaluate(() => Reflect.get(window, 'offered'));
  await app.go('#/settings/storage');
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Back up now')]);
  expect(await offered()).toEqual([]);
  await press(page, 'Share');
  await expect.poll(offered).toEqual([download.suggestedFilename()]);
  await expect(page.getByText('You have not made one yet')).toBeVisible();
  await press(page, 'Share');
  await expect(page.getByText('The last one was made just now')).toBeVisible();

  await app.go(`#/world/${await app.addWorld(APOTHECARY)}`);
  await press(page, 'Export');
  await press(page, 'Share');
  await expect.poll(async () => (await offered()).at(-1)).toBe('the-apothecary.zip');
});

test('files that the system opens the app with are imported', async ({ app, page }) => {
  await page.addInitScript(
    (card) => {
      const files = [new File([card], 'ada.json'), new File(['?'], 'stray.json')];
      const launch = { files: files.map((file) => ({ getFile: async () => file })) };
      Object.defineProperty(window, 'launchQueue', {
        value: { setConsumer: (take) => take(launch) },
      });
    },
    JSON.stringify(cardOf({})),
  );
  await app.go('#/');
  await expect(page.getByRole('dialog')).toContainText(/1 file imported.*stray.json/s);
  await press(page, 'Play');
  await expect(app.story).toContainText('Hello.');
});

test('a world’s page shows what was found, and on a full disk the world can be erased', async ({
  app,
  page,
}) => {
  await app.play({
    taleloom: 1,
    name: 'The Vault',
    openings: [{ text: 'Begin.' }],
    variables: {
      endings: { type: 'json', start: [], options: ['Escape', 'Ruin', 'Crown'], keep: true },
      never_fled: { type: 'boolean', keep: true },
      betrayed: { type: 'boolean', keep: true },
    },
  });
  await app.say('I run.', 'You are out. [endings: push "Escape"] [never_fled: set true]');
  await expect(app.story).toContainText('You are out.');
  await app.go('#/world/the-vault');
  await expect(page.getByRole('region', { name: 'Endings' })).toContainText(
    /1 of 3.*Escape.*2 more/s,
  );
  await expect(page.getByRole('region', { name: 'Achievements' })).toContainText('Never fled');
  expect(await page.content()).not.toMatch(/Ruin|Crown|Betrayed/);
  await app.look('findings');

  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('The quota has been exceeded.', 'QuotaExceededError');
    };
  });
  await press(page, 'More for this world');
  await page.getByText('Delete', { exact: true }).click();
  await expect(page.getByRole('dialog')).toContainText('too full to use the bin');
  await app.look('erase-when-full');
  await press(page, 'Erase');
  await expect(page.getByRole('dialog')).toBeHidden();
  expect(await dumpDatabase(page)).toMatchObject({ worlds: [], stories: [], nodes: [], kept: [] });
});

test('a persona takes a picture, and names a file that is none', async ({ app, page }) => {
  const choose = (name: string, bytes: Uint8Array) =>
    page
      .getByLabel('Picture file')
      .setInputFiles({ name, mimeType: 'image/png', buffer: Buffer.from(bytes) });
  await app.go('#/settings/personas');
  await press(page, 'New persona');
  await page.getByRole('textbox', { name: 'Name' }).fill('Rin');
  await choose('notes.png', Uint8Array.of(1));
  await expect(page.getByRole('alert')).toContainText('notes.png is not a picture');
  await choose('face.png', picture());
  await expect(page.getByRole('img', { name: 'Your face' })).toBeVisible();
  await app.look('persona');
  await press(page, 'Save');
  await expect(page.getByRole('dialog')).toBeHidden();
  expect((await dumpDatabase(page)).personas[0].picture).toMatch(/^data:image\//);
});
