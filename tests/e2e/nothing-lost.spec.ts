import { readFileSync } from 'node:fs';
import { unzipSync } from 'fflate';
import { Dice } from '../../src/lib/engine/expression/dice';
import { App, expect, test } from '../support/app';
import { dumpDatabase } from '../support/database';
import { pause } from '../support/mock-model';
import { APOTHECARY } from '../support/worlds';

const COUNTER = {
  taleloom: 1,
  name: 'Steps',
  openings: [{ text: 'Begin.' }],
  variables: { steps: { type: 'number' } },
};

test('every finished turn of 50 survives the page being killed at random points', async ({
  app: first,
  context,
  site,
  model,
}) => {
  test.slow();
  const dice = new Dice('kills');
  await first.play(COUNTER);
  const address = first.page.url();
  let app = first;
  const finished: string[] = [];
  /** With the replies that were cut, which playing on accepts. */
  const kept: string[] = [];
  const kills = new Set<string>();

  for (let turn = 1; turn <= 50; turn++) {
    const [said, prose] = [`Move ${turn}.`, `Passage ${turn} begins, and ends.`];
    const when = dice.chance(18)
      ? dice.pick(['before any prose', 'in the stream', 'just after'])
      : undefined;
    const { paused } = pause();
    if (when === 'before any prose') model.will([paused]);
    else if (when === 'in the stream') model.will([`Passage ${turn} begins,`, paused]);
    else model.will(`${prose} [steps: +1]`);
    await app.composer.fill(said);
    await app.composer.press('Enter');
    await expect.poll(() => model.requests.length, { intervals: [20] }).toBe(turn);
    const saved = async () =>
      (await dumpDatabase(app.page)).nodes.some(({ text }) => text === `Passage ${turn} begins,`);
    if (when === 'in the stream') await expect.poll(saved).toBe(true);
    else if (when !== 'before any prose') {
      await expect(app.story).toContainText(`Steps ${finished.length} → ${finished.push(prose)}`);
      await expect(app.page.getByRole('button', { name: 'Send', exact: true })).toBeVisible();
    }
    if (when !== 'before any prose')
      kept.push(when === 'in the stream' ? `Passage ${turn} begins,` : prose);
    if (!when) continue;

    kills.add(when);
    await app.page.close();
    app = new App(await context.newPage(), site, model);
    await app.page.goto(address);
    await expect(app.composer).toHaveValue(when === 'before any prose' ? said : '');
    if (when === 'in the stream')
      await expect(app.story.getByRole('article').last()).toContainText(
        new RegExp(`${said}.*begins,.*unfinished`, 's'),
      );
  }

  expect(kills.size).toBe(3);
  const { nodes, stories } = await dumpDatabase(app.page);
  const path = [nodes.find(({ id }) => id === stories[0].head)];
  while (path[0]?.parent) path.unshift(nodes.find(({ id }) => id === path[0]?.parent));
  expect(path.map((node) => node?.text)).toEqual(['Begin.', ...kept]);
  await expect(app.page.getByRole('list', { name: 'Values' })).toContainText(
    `Steps ${finished.length}`,
  );
  await app.page.getByRole('link', { name: 'Library' }).click();
  await expect(app.page.getByText(/replies that no backup holds/)).toBeVisible();
});

test('a full disk says so, keeps the turn on screen and still exports it', async ({
  app,
  page,
}) => {
  await app.play(APOTHECARY);
  await expect(app.story).toContainText('Jars');
  const working = await page.evaluateHandle(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('The quota has been exceeded.', 'QuotaExceededError');
    };
    return put;
  });
  await app.say('I fill my pockets.', 'They split. [health: -1]');
  await expect(page.getByRole('alert')).toContainText('storage is full');
  await expect(app.story).toContainText('They split.');
  await app.look('disk-full');

  await page.getByRole('button', { name: 'Export the story' }).click();
  const download = page.waitForEvent('download');
  await page.getByRole('dialog').getByText('Markdown').click();
  await page.getByRole('button', { name: /^Download/ }).click();
  expect(readFileSync(await (await download).path(), 'utf8')).toContain('They split.');
  await page.keyboard.press('Escape');

  await working.evaluate((put) => void (IDBObjectStore.prototype.put = put));
  await page.getByRole('button', { name: 'Save again' }).click();
  await expect(page.getByRole('alert')).toBeHidden();
  await page.reload();
  await expect(app.story).toContainText('Health 45 → 44');
});

test('of two tabs, one writes and the other follows', async ({
  app,
  page,
  context,
  site,
  model,
}) => {
  await app.play(APOTHECARY);
  await app.say('One.', 'First. [health: +1]');
  const other = new App(await context.newPage(), site, model);
  await other.page.goto(page.url());
  await expect(other.composer).toBeDisabled();
  await app.say('Two.', 'Second. [health: +1]');
  await expect(other.story).toContainText('Health 46 → 47');

  await other.page.getByRole('button', { name: 'Play here instead' }).click();
  await expect(app.composer).toBeDisabled();
  await other.say('Three.', 'Third. [health: +1]');
  await expect(app.story).toContainText('Health 47 → 48');
  await other.page.close();
  await app.say('Four.', 'Fourth. [health: +1]');
  await expect(app.story).toContainText('Health 48 → 49');
});

test('a damaged record is set aside and named, and a newer database is left alone', async ({
  app,
  page,
}) => {
  await app.play(APOTHECARY);
  await app.say('One.', 'First. [health: +1]');
  await app.say('Two.', 'Second. [health: +1]');
  const { id, storyId } =
    (await dumpDatabase(page)).nodes.find(({ text }) => text === 'First.') ?? {};
  await app.seed({ nodes: [{ id, storyId, trace: 7 }], stories: [{ id: 'lost', name: 'Ruin' }] });
  await page.reload();
  await expect(app.story).toContainText(/Jars.*A damaged part of “One”.*Second\..*46 → 47/s);
  await app.go('#/settings/storage');
  await expect(page.getByRole('tabpanel')).toContainText(
    'A turn of “One”; The details of the story “Ruin”',
  );

  const before = await dumpDatabase(page);
  await page.evaluate(
    () => new Promise((resolve) => (indexedDB.open('taleloom', 990).onsuccess = resolve)),
  );
  await expect(page.getByRole('alert')).toContainText('newer version');
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('newer version');
  expect(await dumpDatabase(page)).toEqual(before);
});

test('backup, wipe and restore give an equal library, without keys', async ({
  app,
  page,
  browser,
  site,
  model,
}) => {
  await app.seed({
    keys: [{ connectionId: 'mock', key: 'sk-very-secret' }],
    personas: [{ id: 'kai', name: 'Kai' }],
  });
  await app.play(APOTHECARY, { 'assets/jar.png': new Uint8Array([1, 2, 3]) });
  await app.say('One.', 'First. [health: +1]');
  await app.go('#/world/the-apothecary');
  await page.getByRole('button', { name: 'More for One' }).click();
  await page.getByRole('button', { name: 'Delete' }).click();
  await page.getByRole('link', { name: 'Settings' }).click();
  await page.getByRole('tab', { name: 'Storage' }).click();
  await expect(page.getByRole('list', { name: 'Bin' })).toContainText('30 more days');
  await app.look('storage');
  await page.getByRole('button', { name: 'Put back The Apothecary: One' }).click();
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Back up now' }).click();
  const file = await (await download).path();
  await expect(page.getByText('You have not made one yet')).toBeVisible();
  await app.look('backup-downloaded');
  await page.getByRole('button', { name: 'It is saved' }).click();
  await expect(page.getByText('The last one was made just now')).toBeVisible();
  expect(Buffer.concat(Object.values(unzipSync(readFileSync(file)))).toString()).not.toContain(
    'sk-very-secret',
  );

  const wiped = new App(
    await (await browser.newContext({ serviceWorkers: 'block' })).newPage(),
    site,
    model,
  );
  await wiped.go('#/settings/storage');
  await wiped.page.getByLabel('Backup file').setInputFiles(file);
  await expect(wiped.page.getByRole('list', { name: 'Will be added' })).toContainText(
    'The Apothecary: One',
  );
  await wiped.look('restore');
  await wiped.page.getByRole('button', { name: 'Restore', exact: true }).click();
  await expect(wiped.page.getByText('The backup is restored')).toBeVisible();
  // Permissions, and a record's place in the feed of changes, are its device's own.
  const held = async (of: typeof page) => {
    const { device, keys, thumbnails, ...tables } = await dumpDatabase(of);
    return Object.values(tables)
      .flat()
      .filter(({ name }) => name !== 'backup.last' && !name?.startsWith('codeAccepted:'))
      .map(({ seq, clock, ...row }) => JSON.parse(JSON.stringify(row)));
  };
  expect(await held(wiped.page)).toEqual(await held(page));
  expect((await dumpDatabase(wiped.page)).keys).toEqual([]);
  await wiped.page.context().close();
});
