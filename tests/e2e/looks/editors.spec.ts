import { readFileSync } from 'node:fs';
import type { Locator, Page } from '@playwright/test';
import { strFromU8, unzipSync } from 'fflate';
import { parse } from 'yaml';
import { expect, test } from '../../support/app';
import { listen } from './listen';
import { ASSETS, FONT, shows } from './world';

const BARE = `
taleloom: 1
id: salt
name: The Salt Road
openings: [{ text: "[speaker: Mara] The ferry grounds on the shingle." }]
variables:
  health: { type: number, start: 40, max: 80 }
  weather: { type: string, start: Fog }
  location: { type: string, start: shore, options: [shore, mill, abbey] }
  lit: { type: boolean }
  bag: { type: json, start: [rope, bread] }
  folk: { type: json, start: { mara: { trust: 3 } } }
behaviors:
  - { when: { action: go }, then: [{ change: { variable: location, formula: param.place } }] }
`;

function controls(page: Page) {
  const editor = page.getByRole('main', { name: 'Editor' });
  const button = (name: string | RegExp) => editor.getByRole('button', { name, exact: true });
  return {
    editor,
    button,
    field: (label: string) => editor.getByLabel(label, { exact: true }),
    preview: editor.getByRole('group', { name: 'Preview' }),
    async choose(label: string, path: string, bytes = ASSETS[path as keyof typeof ASSETS]) {
      const [chooser] = await Promise.all([
        page.waitForEvent('filechooser'),
        editor.getByRole('button', { name: `a file for ${label}` }).click(),
      ]);
      const name = path.replace('assets/', '');
      await chooser.setFiles({ name, mimeType: '', buffer: Buffer.from(bytes) });
    },
  };
}

async function enter(field: Locator, text: string) {
  await field.fill(text);
  await field.blur();
}

test('every widget is made in Studio, with a preview that follows the playtest', async ({
  app,
  page,
}) => {
  const { editor, button, field, preview, choose } = controls(page);
  await app.go(`#/studio/${await app.addWorld(BARE)}`);
  await page.getByRole('button', { name: 'Look', exact: true }).click();
  await expect(editor).toContainText('No widgets yet');
  await app.look('look-empty');
  async function add(type: string) {
    await editor.getByRole('combobox', { name: 'Add widget' }).selectOption(type);
    await button('Add widget').click();
  }

  await add('Bar');
  await expect(preview).toHaveText('Health 40 / 80');
  await field('Label').fill('Life');
  await field('Colour').fill('red');
  await expect(editor).toContainText('Write a hex colour');
  await field('Colour').fill('#c2413b');
  await expect(preview.locator('.meter span')).toHaveCSS('background-color', 'rgb(194, 65, 59)');
  await field('Where').selectOption('Above the story');
  await expect(page.getByRole('group', { name: 'At a glance' })).toHaveText('Life 40 / 80');
  await app.look('look-bar');

  await add('Value');
  await field('Wording').fill('Thick {value}');
  await expect(preview).toContainText('Thick Fog');
  await button('Write an expression').click();
  await field('Expression').fill('health < 10');
  await expect(preview).toContainText('its condition is false');

  await add('Switch badge');
  await field('Words when off').fill('Lamp out');
  await expect(preview).toHaveText('Lamp out');
  await add('Inventory grid');
  await field('Slots').fill('4');
  await expect(preview.locator('li')).toHaveText(['rope', 'bread', '', '']);
  await add('Table');
  await expect(preview.getByRole('row', { name: 'Mara 3' })).toBeVisible();

  await add('Map');
  await choose('Map picture', 'assets/map.svg');
  await shows(preview.locator('img'), 'assets/map.svg');
  await button(/^Mill\s*I go/).click();
  await field('It sends the message').fill('');
  await field('It runs').selectOption('go');
  await editor.locator('[role=presentation]').click();
  await expect(field('Across, %')).toHaveValue('50');
  await expect(field('Down, %')).toHaveValue('50');
  await app.look('look-place');
  await preview.getByRole('button', { name: 'Mill' }).click();
  await expect(preview.getByRole('button', { name: 'Mill' })).toHaveAttribute(
    'aria-current',
    'location',
  );
  await app.look('look-map');

  await add('Picture by state');
  await field('Variable').selectOption('Location');
  await enter(field('For “mill”'), 'assets/nowhere.svg');
  await expect(editor).toContainText('assets/nowhere.svg is not among this world’s files');
  await app.look('look-picture');
  await enter(field('For “mill”'), 'assets/map.svg');
  await shows(preview.locator('img'), 'assets/map.svg');
  await expect(editor).not.toContainText('nowhere');

  await add('Buttons');
  await button('Add button').click();
  await field('Name').fill('Wait');
  await expect(page.getByRole('group', { name: 'Actions' }).getByRole('button')).toHaveText([
    'Look around',
    'Wait',
  ]);

  await button('More for Life').click();
  await button('Delete').click();
  await expect(page.getByRole('group', { name: 'At a glance' })).toHaveCount(0);
  await page.getByRole('button', { name: 'Undo: Delete widget' }).click();
  await expect(page.getByRole('group', { name: 'At a glance' })).toHaveText('Life 40 / 80');
  await expect(page.getByRole('button', { name: 'Go', exact: true })).toHaveCount(0);
});

test('a theme, pictures and sound are made in Studio, and travel in the zip', async ({
  app,
  page,
}) => {
  const { editor, button, field, preview, choose } = controls(page);
  const { hears } = await listen(page, { calm: 200, danger: 600 });
  const tab = (name: string) => editor.getByRole('tab', { name }).click();
  await app.go(`#/studio/${await app.addWorld(BARE)}`);
  await page.getByRole('button', { name: 'Look', exact: true }).click();

  await tab('Theme');
  await button('Sea').click();
  await expect(preview.first()).toHaveCSS('background-color', 'rgb(238, 243, 241)');
  await expect(preview.last()).toHaveCSS('background-color', 'rgb(15, 26, 31)');
  await field('Text').first().fill('#dddddd');
  await expect(editor).toContainText('so that words can be read');
  await field('Messages').selectOption('Speech bubbles');
  await field('Heading font').selectOption('A font file');
  await choose('Heading font file', 'assets/slant.woff2', readFileSync(FONT));
  await expect(preview.first().getByText('The Salt Road')).toHaveCSS('font-family', /^world-font/);
  await editor.evaluate((element) => element.scrollTo(0, 0));
  await app.look('look-theme');

  await tab('Backgrounds');
  await choose('Add a background', 'assets/calm.wav');
  await expect(editor).toContainText('calm.wav is not a picture');
  await choose('Add a background', 'assets/shore.svg');
  await shows(preview.locator('img'), 'assets/shore.svg');
  await editor.evaluate((element) => element.scrollTo(0, 0));
  await app.look('look-background');

  await tab('Portraits');
  await choose('Add a portrait', 'assets/mara.svg');
  await shows(preview.locator('img'), 'assets/mara.svg');
  await field('Add a mood').fill('cross');
  await page.keyboard.press('Enter');
  await choose('For “cross”', 'assets/mara-cross.svg');
  await expect(field('For “cross”')).toHaveValue('assets/mara-cross.svg');
  await app.look('look-portrait');

  await tab('Pictures');
  await choose('Add a picture', 'assets/mill.svg');
  await field('Caption').fill('The sails turn.');
  await expect(preview.getByRole('figure')).toHaveText('The sails turn.');

  await page.getByRole('button', { name: 'Audio', exact: true }).click();
  await choose('Add a track', 'assets/danger.wav');
  await field('Volume, 0 to 1').fill('0.5');
  await button('Listen').click();
  await hears({ danger: 0.5 });
  await button('Stop').click();
  await hears({});
  await field('Volume, 0 to 1').fill('');
  await field('The model may cue it').uncheck();
  await choose('Add a track', 'assets/calm.wav');
  await editor.getByRole('checkbox', { name: 'Calm' }).check();
  await field('Hear the playtest').check();
  await hears({ calm: 0.7 });
  await app.look('audio-tracks');
  await button('Add music choice').click();
  await hears({ danger: 0.7 });
  await button('Write an expression').click();
  await field('Expression').fill('health < 20');
  await hears({ calm: 0.7 });
  await app.look('audio-music');

  await page.getByRole('button', { name: 'More for this world' }).click();
  await page.getByRole('button', { name: 'Export' }).click();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'Download' }).click(),
  ]);
  const zip = readFileSync(await download.path());
  const files = unzipSync(new Uint8Array(zip));
  expect(Buffer.from(files['assets/slant.woff2']).equals(readFileSync(FONT))).toBe(true);
  expect(parse(strFromU8(files['world.yaml'])).audio).toEqual({
    tracks: [
      { id: 'danger', name: 'Danger', file: 'assets/danger.wav', model: false },
      { id: 'calm', name: 'Calm', file: 'assets/calm.wav' },
    ],
    playlist: { tracks: ['calm'] },
    music: [{ track: 'danger', if: 'health < 20' }],
  });

  // Another address is another origin, with none of this one's storage.
  await page.goto(app.site.url.replace('localhost', '127.0.0.1'));
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'salt.zip', mimeType: '', buffer: zip });
  await page.getByRole('dialog').getByRole('button', { name: 'Play' }).click();
  await shows(app.story.locator('.portrait img'), 'assets/mara.svg');
  await shows(page.locator('main > [data-background] img'), 'assets/shore.svg');
  await expect(page.getByRole('heading', { level: 1 })).toHaveCSS('font-family', /^world-font/);
  await hears({ calm: 0.7 });
});
