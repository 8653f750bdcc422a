import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { App, expect, test as base } from '../support/app';
import { hasCouchdb, NO_COUCHDB, startCouchdb, type Couchdb } from '../support/couchdb';
import { digestDatabase, press } from '../support/library-steps';
import { giveLogin, joinSync, keepCode, setUpSync, syncMark } from '../support/sync-steps';
import { pick } from '../support/transfer';
import { EditorPage } from './studio/editor-page';

const HARBOUR = `taleloom: 1
name: Harbour
openings: [{ text: The tide is out. }]
variables: { gold: { type: number, start: 10 } }
entries: [{ name: Sea, text: Calm. }, { name: Sky, text: Clear. }]`;

const test = base.extend<{ other: App; couch: Couchdb }>({
  other: async ({ browser, site, model }, use) => {
    const profile = await browser.newContext();
    const other = new App(await profile.newPage(), site, model);
    other.page.on('pageerror', ({ message }) => other.errors.push(message));
    await other.open();
    await use(other);
    await profile.close();
    expect(other.errors).toEqual([]);
  },
  couch: async ({ site }, use) => {
    const couch = await startCouchdb(new URL(site.url).origin);
    await use(couch);
    await couch.stop();
  },
});

/** Returns the story's address. */
async function playHarbour(app: App) {
  await app.connect();
  await pick(app.page, { 'harbour.yaml': HARBOUR });
  await app.page.getByRole('dialog').getByRole('button', { name: 'Play' }).click();
  await app.say('I dig.', 'A coin. [gold: +1]');
  return new URL(app.page.url()).hash;
}

async function setOffline(apps: App[], isOffline: boolean) {
  for (const { page } of apps) await page.context().setOffline(isOffline);
}

async function expectEqual(...pages: Page[]) {
  await expect(async () => {
    for (const page of pages) await expect(syncMark(page)).toBeVisible();
    const [first, second] = await Promise.all(pages.map((page) => digestDatabase(page)));
    expect(second).toEqual(first);
  }).toPass({ timeout: 30_000 });
}

test.describe('with CouchDB', () => {
  test.skip(!hasCouchdb, NO_COUCHDB);

  test('sync: two profiles join, play in turn and apart, edit one world, delete, put back and end equal', async ({
    app,
    other,
    couch,
  }) => {
    const both = [app, other];
    const story = await playHarbour(app);
    await joinSync(other, await setUpSync(app, couch.login));
    await other.look('sync-on');
    await other.open();
    await expect(other.page.getByRole('heading', { name: 'Harbour' })).toBeVisible();
    for (const each of both) await each.go(story);
    await app.composer.fill('I dig on.');
    await expect(other.composer).toHaveValue('I dig on.');
    await other.say('I dig on.', 'A second coin. [gold: +1]');
    await expect(app.story).toContainText('A second coin.');
    await expect(app.composer).toHaveValue('');
    await app.say('And on.', 'A third coin. [gold: +1]');
    await expect(other.story).toContainText('A third coin.');
    await expect(other.page.getByRole('list', { name: 'Values' })).toHaveText(/Gold\s*13/);

    const refuse = (route) => route.abort('internetdisconnected');
    for (const { page } of both) await page.route(`${couch.origin}/**`, refuse);
    await app.say('North.', 'Cliffs.');
    await other.say('South.', 'Dunes.');
    await expect(syncMark(other.page, 'Offline')).toBeVisible();
    for (const { page } of both) await page.unroute(`${couch.origin}/**`);
    for (const { page } of both)
      await expect(page.getByRole('main').getByText('Both branches are kept.')).toBeVisible();
    await expect(app.story).toContainText('Cliffs.');
    await expect(other.story).toContainText('Dunes.');
    await other.look('sync-apart');
    await press(other.page, 'See the other');
    await expect(other.story).toContainText('Cliffs.');

    const studios = both.map(({ page }) => new EditorPage(page));
    for (const [i, each] of both.entries()) {
      await each.go('#/studio/harbour');
      await studios[i].show(['Sea', 'Sky'][i]);
    }
    await setOffline(both, true);
    await studios[0].field('Text').fill('Rough.');
    await studios[1].field('Text').fill('Leaden.');
    for (const { page } of both)
      await expect(page.getByText('Saved', { exact: true })).toBeVisible();
    await setOffline(both, false);
    for (const [i, studio] of studios.entries()) {
      await studio.show(['Sky', 'Sea'][i]);
      await expect(studio.field('Text')).toHaveValue(['Leaden.', 'Rough.'][i]);
    }

    await other.go('#/settings/storage');
    await app.go('#/world/harbour');
    await app.choose('More for this world', 'Delete');
    await press(other.page, 'Put back Harbour');
    await expect(app.page.getByRole('heading', { name: 'Harbour' })).toBeVisible();
    await expectEqual(app.page, other.page);
  });

  test('sync names what is wrong, keeps its code out of requests, and shuts a lost device out', async ({
    app,
    page,
    other,
    couch,
  }) => {
    const asked: string[] = [];
    page.on('request', (request) => asked.push(request.url() + request.postData()));
    await playHarbour(app);
    await app.go('#/settings/sync');
    await expect(page.getByRole('heading', { name: 'One library on every device' })).toBeVisible();
    await app.look('sync-off');
    await press(page, 'Set up sync');
    await giveLogin(page, { ...couch.login, password: 'wrong' });
    await expect(page.getByRole('alert')).toContainText('refused the user or the password');
    await app.look('sync-wrong-password');
    await couch.admin('_node/_local/_config/chttpd/enable_cors', 'PUT', 'false');
    await giveLogin(page, await couch.database());
    await expect(page.getByRole('alert')).toContainText('CORS');
    await couch.admin('_node/_local/_config/chttpd/enable_cors', 'PUT', 'true');
    await giveLogin(page, couch.login);
    await expect(page.getByRole('dialog')).toContainText('the key to everything');
    await app.look('sync-code');
    const code = await keepCode(page);
    await joinSync(other, code);
    await expectEqual(page, other.page);

    await press(page, 'Change the key');
    await page.getByLabel('New password').fill('another');
    await press(page, 'Change both');
    const newCode = await keepCode(page);
    await expect(syncMark(page)).toBeVisible();
    await press(other.page, 'Sync now');
    await expect(other.page.getByRole('alert')).toContainText('enter the new sync code');
    await other.look('sync-shut-out');
    await press(other.page, 'Enter a new code');
    await other.page.getByRole('textbox', { name: 'Sync code' }).fill(newCode);
    await press(other.page, 'Join');
    await expectEqual(page, other.page);
    for (const secret of [code, newCode, 'Harbour'])
      expect(asked.filter((it) => it.startsWith(couch.origin)).join()).not.toContain(secret);
    expect(asked.join()).not.toContain(code);

    await press(other.page, 'Stop syncing');
    await other.page.getByRole('dialog').getByRole('button', { name: 'Stop syncing' }).click();
    await expect(other.page.getByRole('button', { name: 'Set up sync' })).toBeVisible();
    await other.open();
    await expect(other.page.getByRole('heading', { name: 'Harbour' })).toBeVisible();
  });
});

test('with no server, a story goes to another device and back, and no code of sync loads', async ({
  app,
  page,
  other,
}) => {
  const scripts: Promise<string>[] = [];
  page.on('response', (it) => it.url().endsWith('.js') && scripts.push(it.text().catch(() => '')));
  async function send(from: App, to: App) {
    const download = from.page.waitForEvent('download');
    await from.choose('Story menu', 'Send to another device');
    const file = readFileSync(await (await download).path());
    await from.look('send');
    await press(from.page, 'Done');
    await to.open();
    await pick(to.page, { 'story.zip': file });
    await expect(to.page.getByRole('dialog', { name: 'From another device' })).toBeVisible();
    await to.look('receive');
    await press(to.page, 'Merge');
    await press(to.page, 'Open');
  }
  await playHarbour(app);
  await send(app, other);
  await other.say('I dig on.', 'A second coin. [gold: +1]');
  await send(other, app);
  await expect(app.story).toContainText('A second coin.');
  await app.go('#/world/harbour');
  await expect(page.getByRole('link', { name: /Turn \d/ })).toHaveCount(1);
  expect((await Promise.all(scripts)).join()).not.toMatch(/_bulk_docs|AES-GCM/);
});
