import { readFileSync } from 'node:fs';
import type { Locator } from '@playwright/test';
import { expect, test } from '../../support/app';
import { dumpDatabase } from '../../support/database';
import { EditorPage } from './editor-page';

const KEEPER = `# A world about a lamp.
taleloom: 1
name: Keeper
openings:
  - { name: The jetty, text: "You have {{oil}} cans." }
entries:
  # Only once it is dark.
  - name: Darkness
    if: oil <= 0
    text: Nothing can be seen.
variables:
  oil: # in cans
    type: number
    start: 4 # enough for one night
    min: 0
    max: 10
    model: read
behaviors:
  - { name: Burn, when: turn, then: [change: "oil: -1"] }
`;

test('edits undo and redo, a version comes back, and YAML keeps its comments', async ({
  app,
  page,
}) => {
  const studio = await EditorPage.open(app, KEEPER);
  const { editor, dialog } = studio;
  const yaml = studio.field('world.yaml');

  await studio.show('Oil');
  await expect(editor.getByRole('region', { name: 'Used by' }).getByRole('button')).toHaveText([
    /The jetty\s+opening, reads it/,
    /Darkness\s+entry, reads it/,
    /Burn\s+behavior, writes it/,
  ]);
  await studio.field('Starts at').fill('7');
  await expect(app.story).toContainText('You have 7 cans.');
  await studio.button('Undo: Edit Oil').click();
  await expect(studio.field('Starts at')).toHaveValue('4');
  await expect(app.story).toContainText('You have 4 cans.');
  await editor.press('Control+Shift+z');
  await expect(studio.field('Starts at')).toHaveValue('7');

  await studio.button('Rename').click();
  await studio.field('Name', dialog).fill('Lamp fuel');
  await expect(studio.field('Id', dialog)).toHaveValue('lamp_fuel');
  await studio.button('Rename', dialog).click();
  await studio.show('YAML');
  for (const kept of [
    /^# A world about a lamp\./,
    /# Only once it is dark\.\s+- name: Darkness\s+if: lamp_fuel <= 0/,
    /lamp_fuel:\s+# in cans/,
    /start: 7 # enough for one night/,
    /\{\{lamp_fuel\}\} cans/,
    /lamp_fuel: -1/,
  ])
    await expect(yaml).toHaveValue(kept);
  await yaml.fill((await yaml.inputValue()).replace('max: 10', 'max: 12 # a bigger tank'));
  await app.look('yaml');
  await studio.show('Lamp fuel');
  await expect(studio.field('Highest')).toHaveValue('12');
  await studio.field('Highest').fill('20');
  await studio.saved();
  await page.reload();
  await studio.show('YAML');
  await expect(yaml).toHaveValue(/max: 20 # a bigger tank/);

  await studio.show('Lamp fuel');
  await studio.menu('variable', 'Delete');
  await expect(dialog).toContainText(/3 things would break.*The jetty.*Darkness.*Burn/s);
  await expect(dialog).toContainText('You can undo this. Stories keep');
  await app.look('delete');
  await studio.button('Delete', dialog).click();
  await expect(page.getByRole('banner')).toContainText(/Saved, with \d errors/);
  await studio.button('Export').click();
  await expect(dialog).toContainText(/This world has \d errors/);
  await studio.button('Export anyway').click();
  await dialog.getByRole('radio', { name: /^YAML/ }).check();
  await expect(dialog).toContainText('keeper.yaml');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    studio.button('Download').click(),
  ]);
  const exported = readFileSync(await download.path(), 'utf8');
  expect(exported).toContain('# Only once it is dark.');
  expect(exported).not.toContain('type: number');
  await page.keyboard.press('Escape');

  await studio.menu('world', 'Versions');
  const oldest = dialog.getByRole('listitem').filter({ hasText: 'Restore' }).last();
  await oldest.getByText('What restoring it changes').click();
  await expect(oldest).toContainText('Adds the variable “Oil”');
  await app.look('versions');
  await oldest.getByRole('button', { name: /^Restore/ }).click();
  await expect(dialog).toBeHidden();
  await studio.show('YAML');
  await expect(yaml).toHaveValue(KEEPER);
  await studio.button('Undo: Restore a version').click();
  await expect(yaml).toHaveValue(/if: lamp_fuel <= 0/);
});

test('half-typed text harms neither the world nor itself', async ({ app, page }) => {
  const studio = await EditorPage.open(app, KEEPER);
  const { editor } = studio;
  const [expression, yaml] = [studio.field('Expression'), studio.field('world.yaml')];

  await studio.show('Darkness');
  await studio.button('Write an expression').click();
  await expression.fill('turn > 2 and o');
  await expect(editor.getByRole('option', { name: 'oil Oil' })).toBeVisible();
  await expression.press('Enter');
  await expression.pressSequentially(' < 2');
  await expect(expression).toHaveValue('turn > 2 and oil < 2');
  await expression.fill('turn > 2 and oil < (');
  await expect(editor.getByRole('alert')).toContainText('the world keeps “turn > 2 and oil < 2”');
  await app.look('expression');

  await studio.show('YAML');
  await expect(yaml).toHaveValue(/if: turn > 2 and oil < 2\n/);
  const good = await yaml.inputValue();
  const broken = good.replace('max: 10', 'max: [10');
  await yaml.fill(broken);
  await expect(editor.getByRole('alert')).toContainText(/line 1\d.*The last good world is in use/s);
  await expect
    .poll(async () => JSON.stringify((await dumpDatabase(page)).settings))
    .toContain('max: [10');
  await studio.saved();

  await page.reload();
  await expect(app.story).toContainText('You have 4 cans.');
  await studio.show('Darkness');
  await expect(expression).toHaveValue('turn > 2 and oil < (');
  await studio.show('YAML');
  await expect(yaml).toHaveValue(broken);
  await studio.button('Discard this text').click();
  await expect(yaml).toHaveValue(good);
});

test('a world is made, mapped and tried by keyboard alone', async ({ app, page }) => {
  const studio = new EditorPage(page);
  const { keyboard } = page;
  async function tabTo(target: Locator, key = 'Tab') {
    const element = await target.elementHandle();
    for (let presses = 0; presses < 80; presses++) {
      if (await element?.evaluate((each) => each === document.activeElement)) return;
      await keyboard.press(key);
    }
    throw new Error(`${key} never reaches ${target}`);
  }
  async function enter(target: Locator, key?: string) {
    await tabTo(target, key);
    await keyboard.press('Enter');
  }

  await app.go('#/studio');
  await tabTo(page.getByRole('radio', { name: /^Blank/ }));
  await keyboard.press('ArrowDown');
  await enter(studio.button('Create world'));
  await enter(studio.button('Add behavior'));
  await keyboard.type('Snow falls\n');
  await expect(studio.editor).toBeFocused();
  await enter(studio.button('Add effect'));
  await expect(studio.field('Variable')).toBeFocused();
  await keyboard.type('Wood');
  await enter(studio.button('Add effect'));
  await enter(studio.button('Remove effect').last(), 'Shift+Tab');
  await expect(studio.editor.locator(':focus')).toHaveCount(1);

  await tabTo(app.composer);
  await keyboard.type('I wait.\n');
  await expect(page.getByLabel('The referee reads it as')).toBeFocused();
  await enter(studio.button('Go on'));
  await expect(page.getByLabel('Narrator’s reply')).toBeFocused();
  await keyboard.type('Snow.');
  await keyboard.press('Control+Enter');
  await expect(app.story).toContainText('Wood 3 → 4');

  await enter(studio.button('Map'), 'Shift+Tab');
  await enter(studio.button('Wood variable, changed'));
  await expect(studio.editor.getByRole('heading', { name: 'Wood' })).toBeVisible();
  await expect(studio.editor).toBeFocused();
});

test('on a phone, Remix opens a copy of a bundled world', async ({ app, page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  const studio = new EditorPage(page);
  await app.go('#/world/night-ferry');
  const name = await page.getByRole('heading', { level: 1 }).innerText();
  await page.getByRole('link', { name: 'Remix' }).click();
  await expect(studio.field('Name')).toHaveValue(`${name} (remix)`);
  await studio.field('Name').fill('My crossing');
  await studio.button('Outline').click();
  await app.look('outline');
  await studio.add('entry', 'The toll');
  await studio.button('Try').click();
  await expect(app.composer).toBeVisible();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);

  await page.getByRole('link', { name: 'Leave Studio' }).click();
  await expect(page.getByRole('link', { name: 'Edit' })).toBeVisible();
  const { worlds, assets } = await dumpDatabase(page);
  const names = worlds.map(({ world }) => (world as { name: string }).name);
  expect(names.toSorted()).toEqual(['My crossing', name].toSorted());
  const copied = assets.filter(({ worldId }) => worldId !== 'night-ferry');
  expect(copied.length).toBeGreaterThan(0);
  expect(copied.length).toBe(assets.length / 2);
});
