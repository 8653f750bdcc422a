import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Page } from '@playwright/test';
import { App, expect, test } from '../support/app';
import { cardOf, picture, pngWith } from '../support/files';
import { download, pick } from '../support/transfer';

const KEEPER = cardOf({
  name: 'Keeper',
  description: 'A lighthouse keeper.',
  first_mes: 'Evening.',
});
const PILOT = cardOf({ name: 'Pilot', description: 'A harbour pilot.', first_mes: 'Ahoy there.' });
const BOOK = { entries: { 0: { key: ['reef'], content: 'The reef lies north.' } } };
const NO_ACTION = '{"attempts": []}';

async function choose(page: Page, ...names: string[]) {
  await page.getByRole('button', { name: 'Choose add-ons' }).click();
  for (const name of names) {
    await page.getByRole('button', { name: `Add ${name}`, exact: true }).click();
    await expect(page.getByRole('button', { name: `${name} is added` })).toBeVisible();
  }
  await page.getByRole('button', { name: 'Done' }).click();
}

/** Plays a turn in which the referee names no action, and returns the narrator's messages. */
async function refereed(app: App, said: string, reply: string) {
  app.model.will(NO_ACTION);
  await app.say(said, reply);
  await expect(app.story).toContainText(reply.split(' [')[0]);
  return app.model.lastPrompt;
}

test('a dialog of the panel, and a fact half typed, outlast a turn of the screen', async ({
  app,
  page,
}) => {
  await app.play({ taleloom: 1, name: 'Moor' });
  await page.getByRole('tab', { name: 'Story' }).click();
  await page.getByLabel('Fact to pin').fill('Mara owes');
  await page.getByRole('button', { name: 'Choose add-ons' }).click();
  await page.setViewportSize({ width: 390, height: 844 });
  await page.getByRole('button', { name: 'Add Inventory', exact: false }).click();
  await page.getByRole('button', { name: 'Done' }).click();
  await expect(page.getByRole('complementary', { name: 'Game' })).toBeHidden();
  await page.setViewportSize({ width: 1280, height: 800 });
  await expect(page.getByLabel('Fact to pin')).toHaveValue('Mara owes');
});

test('a card, a lorebook and a kit join a story, which plays on the same in an empty profile', async ({
  app,
  page,
  browser,
  site,
  model,
}) => {
  await app.connect();
  await pick(page, {
    'keeper.png': pngWith({ chara: KEEPER }),
    'pilot.png': pngWith({ chara: PILOT }),
    'Charts.json': BOOK,
  });
  await page.getByRole('button', { name: 'Continue' }).click();
  await page
    .locator('section', { hasText: 'Keeper' })
    .getByRole('button', { name: 'Play' })
    .click();
  await app.say('Good evening.', 'The lamp turns.');
  await page.getByRole('tab', { name: 'Story' }).click();
  await page.getByRole('button', { name: 'Add the kit Inventory and money' }).click();
  await choose(page, 'Pilot', 'Charts');
  await app.look('add-ons-story');

  const first = await refereed(app, 'Pilot, where is the reef?', 'North. [money: +5]');
  for (const text of [
    'A lighthouse keeper.',
    'A harbour pilot.',
    'The reef lies north.',
    'money: 20',
  ])
    expect(first).toContain(text);
  expect(first).not.toContain('Ahoy there.');

  const kit = page.getByRole('switch', { name: 'Inventory and money' });
  await kit.uncheck();
  await expect(page.getByText('🪙')).toHaveCount(0);
  await app.say('I wait.', 'Fog comes.');
  expect(model.lastPrompt).not.toContain('money');
  await kit.check();
  await expect(page.getByText('🪙')).toBeVisible();
  await app.choose('More for Charts', 'Remove');
  await expect(page.getByRole('switch', { name: 'Charts' })).toHaveCount(0);
  await page.getByRole('button', { name: 'Export the story' }).click();
  const file = await download(page, 'Taleloom story');
  await page.reload();
  const next = await refereed(app, 'Pilot, is the reef near?', 'Too near.');
  expect(next).toMatch(/A harbour pilot.*money: 25/s);
  expect(next).not.toContain('The reef lies north.');

  const empty = await browser.newContext();
  const other = new App(await empty.newPage(), site, model);
  await other.connect();
  await pick(other.page, { file });
  await expect(other.page.getByRole('dialog')).toContainText('now in your library');
  await other.page.getByRole('dialog').getByRole('button', { name: 'Play' }).click();
  expect(await refereed(other, 'Pilot, is the reef near?', 'Too near.')).toBe(next);
  await empty.close();
});

test('a clash is named first, a default joins new stories, and deleting says who uses it', async ({
  app,
  page,
}) => {
  const gold = (start: number) => ({ taleloom: 1, variables: { gold: { type: 'number', start } } });
  await app.addWorld({ ...gold(99), name: 'Market', description: 'Stalls and thieves.' });
  await app.play({ ...gold(5), name: 'Town', openings: [{ text: 'Noon.' }] });
  await page.getByRole('tab', { name: 'Story' }).click();
  await page.getByRole('button', { name: 'Choose add-ons' }).click();
  await app.expectAccessible();
  await page.getByRole('button', { name: 'Add Market' }).click();
  await expect(page.getByRole('dialog', { name: 'Market would clash' })).toContainText(
    'Town already has a variable “gold”.',
  );
  await app.expectAccessible();
  await page.getByRole('button', { name: 'Share and join' }).click();
  await page.getByRole('button', { name: 'Done' }).click();
  await expect(page.getByText('Shares gold.')).toBeVisible();
  await app.choose('More for Market', 'Use in every new story');
  await expect(page.getByText('Every new story will start')).toBeVisible();
  await app.go('#/settings/add-ons');
  await expect(page.getByRole('switch', { name: 'Market' })).toBeChecked();
  await app.look('add-ons-settings');

  await app.go('#/world/town?play');
  await expect(page.getByRole('main')).toContainText('The add-on Market has not joined.');
  await page.getByRole('button', { name: 'Show add-ons' }).click();
  await expect(page.getByRole('button', { name: 'Share and join' })).toBeVisible();
  await app.look('add-ons-held');

  await app.go('#/world/market');
  await page.getByText('Add-ons', { exact: true }).click();
  await page.getByRole('button', { name: 'Add the kit Stats and dice' }).click();
  await expect(page.getByRole('switch', { name: 'Stats and dice' })).toBeChecked();
  await app.look('add-ons-world');
  await app.choose('More for this world', 'Delete');
  const dialog = page.getByRole('dialog', { name: 'Delete Market?' });
  await expect(dialog.getByRole('listitem')).toHaveText(['Every new story', /^Town: /, /^Town: /]);
  await app.look('add-ons-delete');
  await dialog.getByRole('button', { name: 'Delete' }).click();
  await expect(page.getByText('Market is in the bin')).toBeVisible();
  await app.go('#/settings/add-ons');
  await expect(page.getByText('It is not in your library.')).toBeVisible();
});

test('an add-on shows its own files, and its code and the web wait for its own leave', async ({
  app,
  page,
}) => {
  const asked: string[] = [];
  const server = createServer(({ url = '' }, response) => {
    asked.push(url);
    response.writeHead(200, { 'access-control-allow-origin': '*' }).end(picture());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  const svg = (width: number) => ({
    'assets/a.svg': new TextEncoder().encode(
      `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="4"/>`,
    ),
  });
  const shown = (name: string, file = 'assets/a.svg') => ({
    type: 'picture',
    name,
    file,
    place: 'top',
  });
  const from = await app.addWorld(
    {
      ...{ taleloom: 1, name: 'Omens', variables: { luck: { type: 'number' } } },
      behaviors: [{ when: 'turn', code: "ctx.add('luck', 3)" }],
      widgets: [shown('Theirs'), shown('Far', `http://${host}/far.png`)],
    },
    svg(70),
  );
  await app.seed({ settings: [{ name: 'mediaSites:town-stored', value: [host] }] });
  await app.play(
    { taleloom: 1, name: 'Town', addOns: [{ id: 'omens', from }], widgets: [shown('Ours')] },
    svg(30),
  );
  await expect(page.getByAltText('Ours')).toHaveJSProperty('naturalWidth', 30);
  await expect(page.getByAltText('Theirs')).toHaveJSProperty('naturalWidth', 70);
  await app.say('One.', 'So.');
  await expect(page.getByRole('button', { name: 'Load for this add-on' })).toBeVisible();
  await app.look('add-ons-leave');
  expect(asked).toEqual([]);
  await page.getByRole('button', { name: 'Load for this add-on' }).click();
  await expect(page.getByAltText('Far')).toBeVisible();
  await page.getByRole('button', { name: 'Run its code' }).click();
  await expect(page.getByRole('button', { name: 'World code' })).toBeVisible();
  await app.say('Two.', 'So.');
  await expect(page.getByRole('list', { name: 'Values' })).toHaveText(/Luck\s*3/);
  server.close();
  server.closeAllConnections();
});

test('in Studio, lint, tests and the playtest see a world’s add-ons', async ({ app, page }) => {
  const id = await app.addWorld({
    ...{ taleloom: 1, name: 'Bridge', entries: [{ name: 'Rich', if: 'money > 9', text: 'Rich.' }] },
    tests: [{ name: 'Purse', steps: [{ expect: 'money == 20' }] }],
  });
  await app.go(`#/studio/${id}`);
  await page.getByRole('tab', { name: 'Problems' }).click();
  await expect(page.getByRole('list', { name: 'Problems' })).toContainText('no variable "money"');
  await page.getByRole('button', { name: 'Add-ons' }).click();
  await page.getByRole('button', { name: 'Add the kit Inventory and money' }).click();
  await expect(page.getByText('No problems')).toBeVisible();
  await expect(page.getByRole('tabpanel', { name: 'Problems' })).not.toContainText('Purse');
  await page.getByRole('tab', { name: 'Playtest' }).click();
  await expect(page.getByText('🪙')).toBeVisible();
  await app.look('add-ons-studio');
});
