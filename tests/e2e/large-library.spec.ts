import { gzipSync } from 'node:zlib';
import { expect, test } from '../support/app';
import { zipOf } from '../support/files';
import { press } from '../support/library-steps';
import { writeCards } from '../support/many-cards';
import { tavernFolder } from '../support/tavern-folder';
import { pick } from '../support/transfer';

test('the library opens on at most 150 kB of gzipped script', async ({ app, page }) => {
  const sizes: Promise<number>[] = [];
  page.on('response', (response) => {
    if (response.url().endsWith('.js'))
      sizes.push(response.body().then((it) => gzipSync(it).length));
  });
  await app.open();
  await page.waitForLoadState('networkidle');
  expect((await Promise.all(sizes)).reduce((sum, size) => sum + size)).toBeLessThan(150_000);
});

test('many cards import with one report, and only those in view are drawn, from thumbnails', async ({
  app,
  page,
}, { outputDir }) => {
  await app.open();
  await page.locator('input[type=file]').setInputFiles(writeCards(outputDir, 60, 400));
  await expect(page.getByRole('dialog')).toContainText('60 files imported');
  await expect(page.getByRole('dialog').getByRole('heading', { level: 3 })).toHaveCount(20);
  await app.look('many-imported');
  await press(page, 'Done');

  const tiles = page.locator('.tile');
  await expect(tiles.first()).toContainText(' 60');
  await expect(tiles.first().locator('img')).toHaveJSProperty('naturalHeight', 384);
  expect(await tiles.count()).toBeLessThan(25);
  await app.look('large-library');
  await expect(async () => {
    await page.mouse.wheel(0, 20_000);
    await expect(page.getByRole('heading', { name: 'The Night Ferry' })).toBeVisible({
      timeout: 500,
    });
  }).toPass();
  expect(await tiles.count()).toBeLessThan(25);
});

test('a SillyTavern backup imports in one go, plays with its lore, and a second time adds nothing', async ({
  app,
  page,
  model,
}) => {
  await app.connect();
  const files = { 'default-user.zip': zipOf(tavernFolder()) };
  const dialog = page.getByRole('dialog');
  await pick(page, files);
  await expect(dialog).toContainText('Its keys, which were not read');
  await expect(dialog).not.toContainText('could not be');
  await app.look('tavern-folder');
  await press(page, 'Done');
  await pick(page, files);
  await expect(dialog).toContainText('There was nothing new');
  await app.look('tavern-folder-again');
  await press(page, 'Done');

  await app.go('#/world/ada');
  await page.getByRole('link', { name: /^Night/ }).click();
  await app.say('Into the fog.', 'It is cold.');
  for (const text of ['HARBOUR', 'WEATHER', 'NIGHT', 'A smuggler.', 'I knock.'])
    expect(model.lastPrompt).toContain(text);
});
