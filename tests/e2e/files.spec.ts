import { readFileSync } from 'node:fs';
import { unzipSync } from 'fflate';
import { expect, test } from '../support/app';
import { dumpDatabase } from '../support/database';
import { cardOf, picture, pngWith, zipOf } from '../support/files';
import { download, pick } from '../support/transfer';

const CARD = cardOf({
  extensions: {
    world: 'Harbour',
    regex_scripts: [{ scriptName: '<b>Hide status</b>', findRegex: '<status>' }],
  },
});
const BOOK = { entries: { 0: { key: ['fog'], comment: 'Fog', content: 'The fog hums.' } } };
const CHAT = [
  { user_name: 'Kai', character_name: 'Ada' },
  { mes: 'Hello.' },
  { is_user: true, mes: 'I knock.' },
  { mes: 'It opens.', swipes: ['It sticks.', 'It opens.'], swipe_id: 1 },
];

test('a card, its book and its chat arrive together, play on, and leave again', async ({
  app,
  page,
  model,
}) => {
  await app.connect();
  const dialog = page.getByRole('dialog');
  await pick(page, {
    'ada.PNG': pngWith({ chara: CARD }),
    'Harbour.json': BOOK,
    'Night.jsonl': CHAT.map((line) => JSON.stringify(line)).join('\n'),
    'stripped.png': picture(),
  });
  await expect(dialog).toContainText('Which world is this a story of?');
  await app.look('import-questions');
  await dialog.getByRole('button', { name: 'Continue' }).click();
  for (const text of [
    '3 files imported',
    'may have stripped',
    '<b>Hide status</b>',
    'Added to Ada',
    'A story of Ada',
  ]) {
    await expect(dialog).toContainText(text);
  }
  await expect(dialog).not.toContainText('which you can import and add');
  await expect(page.getByText('Turn 1 · just now')).toBeVisible();
  await app.look('import-report');
  await dialog
    .locator('section', { hasText: 'Tavern chat' })
    .getByRole('button', { name: 'Play' })
    .click();
  await expect(app.story).toContainText('It opens.');
  await app.say('Into the fog.', 'It is cold.');
  expect(JSON.stringify(model.requests.at(-1))).toMatch(/A keeper.*Kai.*I knock.*The fog hums/);

  await app.go('#/world/ada');
  await page.getByRole('button', { name: 'More for Night' }).click();
  await page.getByRole('listitem').getByRole('button', { name: 'Export' }).click();
  expect(new TextDecoder().decode(await download(page, 'Book'))).toContain('<p>It is cold.</p>');
  const story = await download(page, 'Taleloom story');
  await app.look('export-story');

  await app.go('#/');
  await pick(page, { story });
  await dialog.getByRole('button', { name: 'Play' }).click();
  await expect(app.story).toContainText('It is cold.');
});

test('a dropped world updates the one that is here, or becomes a copy, and exports', async ({
  app,
  page,
}) => {
  const world = (opening: string) =>
    `# My note\ntaleloom: 1\nname: Lamp\ncover: assets/a.png\nopenings: [{text: ${opening}}]\nentries: [{name: Bell, keys: [a], sticky: 2, text: b}]`;
  await app.play(world('Dusk.'), { 'assets/old.png': picture(1) });
  await app.say('I wait.', 'Night falls.');
  const dialog = page.getByRole('dialog');
  const drop = (bytes: Uint8Array) =>
    page.evaluate(
      (content) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([new Uint8Array(content)], 'lamp'));
        document.body.dispatchEvent(
          new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }),
        );
      },
      [...bytes],
    );

  await drop(zipOf({ 'world.yaml': world('Dawn.'), 'assets/a.png': picture() }));
  await dialog.getByRole('radio', { name: 'Update it, and keep its 1 story' }).check();
  await dialog.getByRole('button', { name: 'Continue' }).click();
  await dialog.getByRole('button', { name: 'Play' }).click();
  await expect(app.story).toContainText('Dawn.');

  await app.go('#/world/lamp');
  await expect(page.getByText('Night falls.')).toBeVisible();
  await page.getByRole('button', { name: 'Export' }).first().click();
  const files = unzipSync(await download(page, 'Zip'));
  expect(Object.keys(files)).toEqual(['assets/a.png', 'world.yaml']);
  await expect(dialog).toContainText('Files that the world does not use: assets/old.png');
  expect(new TextDecoder().decode(files['world.yaml'])).toContain('# My note');
  const card = await download(page, 'Character card');
  await dialog.getByRole('radio', { name: 'Yumina JSON' }).check();
  await expect(dialog).toContainText('Entries’ timers: Bell');
  await app.look('export-world');
  await page.keyboard.press('Escape');

  await drop(card);
  await dialog.getByRole('button', { name: 'Continue' }).click();
  await expect(dialog).toContainText('As a copy, it has a new name: Lamp 2');
  await dialog.getByRole('button', { name: 'Done' }).click();

  const { worldCards } = await dumpDatabase(page);
  await app.seed({
    worldCards: [{ ...worldCards.find(({ slug }) => slug === 'lamp'), deletedAt: Date.now() }],
  });
  await drop(card);
  await dialog.getByRole('radio', { name: 'bring it back from the bin' }).check();
  await dialog.getByRole('button', { name: 'Continue' }).click();
  await dialog.getByRole('button', { name: 'Done' }).click();
  await app.go('#/world/lamp');
  await expect(page.getByText('Night falls.')).toBeVisible();

  await page.getByRole('link', { name: 'Edit' }).click();
  await expect(page).toHaveURL(/#\/studio\/lamp/);
  await expect(page.getByRole('link', { name: 'Play', exact: true })).toBeVisible();
  await page.getByRole('button', { name: 'More for this world' }).click();
  await page.getByRole('button', { name: 'Versions' }).click();
  await dialog.getByRole('button', { name: 'Restore' }).last().click();
  await expect(dialog).toBeHidden();
  await page.getByRole('link', { name: 'Play', exact: true }).click();
  await expect(app.story).toContainText('Dusk.');
});

test('a backup that is imported is restored instead', async ({ app, page }) => {
  await app.open();
  const backup = readFileSync('tests/fixtures/format-1/backup.zip');
  await pick(page, { backup, card: CARD });
  await expect(page.getByRole('dialog')).toContainText('Restore it in Settings, under Storage.');
  await page.getByRole('button', { name: 'Done' }).click();

  await pick(page, { backup });
  const dialog = page.getByRole('dialog', { name: 'Restore a backup' });
  await dialog.getByRole('button', { name: 'Restore' }).click();
  await expect(dialog).toBeHidden();
  await app.go('#/world/signal-hut');
  await expect(page.getByText('Morning comes over the pass.')).toBeVisible();
});

test('a Flower folder plays as it was left', async ({ app, page, model }) => {
  await app.connect();
  await pick(page, {
    'flower.zip': zipOf({
      'assets/worlds/a.yaml': 'id: city\nname: City\nlore: LORE\nstart_message: Neon hums.',
      'assets/characters/b.yaml': 'id: merc\nname: Merc\npersona: PERSONA',
      'assets/rules/c.yaml': 'id: second\nprompt: SECOND',
      'assets/rules/heist/d.yaml': 'id: first\nprompt: FIRST',
      'assets/system_rules.yaml': '### RULES ###\n- SYSTEM: always',
      'persist.json': { world_id: 'city', character_id: 'merc', rules: ['first', 'second'] },
      'config.yaml': 'openai_api_key: sk-SECRET',
    }),
  });
  const dialog = page.getByRole('dialog');
  await dialog.getByRole('button', { name: 'Continue' }).click();
  await expect(dialog).toContainText('with the pack heist');
  await expect(dialog).toContainText('Its keys were not read');
  await dialog
    .locator('section', { hasText: 'as you left Flower' })
    .getByRole('button', { name: 'Play' })
    .click();
  await expect(app.story).toContainText('Neon hums.');
  await app.say('I walk.', 'It rains.');
  const sent = JSON.stringify(model.requests.at(-1));
  expect(sent.match(/LORE|PERSONA|SYSTEM|FIRST|SECOND|SECRET/g)).toEqual([
    'LORE',
    'PERSONA',
    'SYSTEM',
    'FIRST',
    'SECOND',
  ]);
});
