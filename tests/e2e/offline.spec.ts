import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { expect, test } from '../support/app';
import { cardOf, importOne, pngWith } from '../support/files';
import { pause } from '../support/mock-model';
import { download, pick } from '../support/transfer';
import { APOTHECARY } from '../support/worlds';

test.use({ serviceWorkers: 'allow' });

const installed = (page: Page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated', null, {
    timeout: 90_000,
  });

test('a potion is drunk, regenerated and still there offline @firefox', async ({
  app,
  page,
  model,
  site,
}) => {
  const health = page.getByRole('list', { name: 'Values' }).getByRole('listitem').first();
  await app.play(APOTHECARY);
  await expect(health).toContainText('45');

  const { paused, resume } = pause();
  model.will(['The potion burns down your throat.\n[hea', paused, 'lth: +', '20]']);
  await app.type('I drink the potion');
  await expect(app.story.locator('.prose').last()).toHaveText('The potion burns down your throat.');
  resume();
  await expect(app.story).toContainText('Health 45 → 65');
  await expect(app.story).not.toContainText('[');

  model.will('It tastes of pond. [health: +5]');
  await page.getByRole('button', { name: 'Regenerate' }).click();
  await expect(app.story).toContainText('Health 45 → 50');
  expect(model.lastPrompt).toContain('health: 45');
  await page.getByRole('button', { name: 'Previous reply' }).click();
  await expect(health).toContainText('65');

  await installed(page);
  site.stop();
  model.stop();
  await page.reload();
  await expect(app.story).toContainText('The potion burns down your throat.');
  await expect(app.story).toContainText('1 / 2');
  await expect(health).toContainText('65');

  await page.getByRole('link', { name: 'Library' }).click();
  await page.getByRole('link', { name: 'Play The Night Ferry' }).waitFor();
  await app.drawPictures();
  await page.getByRole('link', { name: 'Play The Night Ferry' }).click();
  await expect(app.story).toContainText('Nobody crosses the Senn');

  await page.getByRole('link', { name: 'Library' }).click();
  await page.getByRole('link', { name: 'Help' }).click();
  await page.getByRole('link', { name: /^Privacy and security/ }).click();
  await page.getByRole('link', { name: /goes only to its connection/ }).click();
  await expect(page.getByRole('heading', { name: 'Keys' })).toBeInViewport();
});

test('a card is imported and played, then exported with no network @firefox', async ({
  app,
  page,
  model,
  site,
}) => {
  await app.connect();
  await pick(page, { 'ada.png': pngWith({ chara: cardOf({}) }) });
  await page.getByRole('dialog').getByRole('button', { name: 'Play' }).click();
  await app.say('I knock.', 'The door opens.');

  await installed(page);
  site.stop();
  model.stop();
  await page.reload();
  await expect(app.story).toContainText('The door opens.');

  await app.go('#/world/ada');
  await page
    .getByRole('button', { name: /^More for/ })
    .last()
    .click();
  await page.getByRole('listitem').getByRole('button', { name: 'Export' }).click();
  expect(await importOne(await download(page, 'Taleloom story'))).toMatchObject({
    file: { world: { name: 'Ada' }, nodes: [{ text: 'Hello.' }, { text: 'The door opens.' }] },
    assets: { 'assets/cover.png': expect.any(Uint8Array) },
  });
});

test('an update waits for the reply, and keeps the story and its draft', async ({
  app,
  page,
  model,
  site,
}, info) => {
  const next = info.outputPath('next');
  cpSync('build', next, { recursive: true });
  const rewrite = (file: string, change: (text: string) => string) =>
    writeFileSync(`${next}/${file}`, change(readFileSync(`${next}/${file}`, 'utf8')));
  rewrite('index.html', (html) => html.replace('<body', '<body data-build="next"'));
  rewrite('sw.js', (code) => code.replace(/[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/, 'next'));

  await app.play(APOTHECARY);
  await installed(page);
  const { paused, resume } = pause();
  model.will(['The lid turns ', paused, 'by itself. [health: -3]']);
  await app.type('I reach for the jar.');
  await expect(app.story).toContainText('The lid turns');

  site.deploy(next);
  await page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing;
    if (worker) await new Promise((resolve) => (worker.onstatechange = resolve));
  });
  const update = page.getByRole('button', { name: 'Update', exact: true });
  await app.composer.fill('I step ba');
  await expect(update).toBeHidden();
  resume();
  await update.click();
  await expect(page.locator('body')).toHaveAttribute('data-build', 'next');
  await expect(app.story).toContainText('The lid turns by itself.');
  await expect(app.composer).toHaveValue('I step ba');
});

test('an update taken in one tab leaves another able to load its next screen', async ({
  app,
  page,
  context,
  site,
}, info) => {
  // As in any new build, the old one's script for a screen is gone.
  const next = info.outputPath('next');
  cpSync('build', next, { recursive: true });
  const scripts = readdirSync('build', { recursive: true, encoding: 'utf8' }).filter((file) =>
    /immutable.*\.js$/.test(file),
  );
  const gone = scripts.filter((file) =>
    readFileSync(`build/${file}`, 'utf8').includes('New persona'),
  );
  expect(gone).not.toEqual([]);
  let worker = readFileSync('build/sw.js', 'utf8');
  for (const file of gone) {
    renameSync(`${next}/${file}`, `${next}/${file}.js`);
    worker = worker.replace(file, `${file}.js`);
  }
  writeFileSync(`${next}/sw.js`, worker);

  await app.open();
  await installed(page);
  const other = await context.newPage();
  await other.goto(site.url);
  await expect(other.getByRole('heading', { name: 'Worlds' })).toBeVisible();
  site.deploy(next);
  await other.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  const reloaded = other.waitForEvent('load');
  await other.getByRole('button', { name: 'Update', exact: true }).click();
  await reloaded;

  await page.getByRole('link', { name: 'Settings' }).click();
  await page.getByText('Personas', { exact: true }).click();
  await expect(page.getByRole('button', { name: 'New persona' })).toBeVisible();
});
