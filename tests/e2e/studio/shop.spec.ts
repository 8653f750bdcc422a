import { readFileSync } from 'node:fs';
import { expect, test } from '../../support/app';
import { EditorPage } from './editor-page';

const SMITHY = { taleloom: 1, name: 'Smithy', openings: [{ text: 'The forge is hot.' }] };

test('a shop is made with forms alone from a pasted sheet, and played', async ({ app, page }) => {
  const studio = await EditorPage.open(app, SMITHY);
  const { editor, dialog } = studio;
  const choose = (label: string, choice: string, within = editor) =>
    studio.field(label, within).selectOption({ label: choice });

  await studio.add('variable', 'Gold');
  await studio.field('Starts at').fill('10');
  await studio.field('It is spent, like money').check();
  await choose('The model', 'Only sees it');
  await studio.add('variable', 'Bag', 'List / table');
  await studio.add('variable', 'Wares', 'Rows');
  await studio.button('Paste or import a sheet').click();
  await studio.field('Cells', dialog).fill('NAME;Price\nTorch;1.200');
  await expect(dialog.getByRole('alert')).toContainText('could be 1.2 or 1200');
  await studio
    .field('Cells', dialog)
    .fill(
      'The smith’s wares\n\nNAME\tPrice\tNote\nTorch\t2,5\tBurns an hour\n\t\t\nIron sword\t8\t=Sharp\n',
    );
  await expect(dialog).toContainText('Adds 2 rows.');
  await app.look('sheet');
  await studio.button('Use these rows').click();
  await expect(studio.field('Price of Torch')).toHaveValue('2.5');
  await studio.field('New row').fill('Rope');
  await studio.button('Add row').click();
  await studio.field('Price of Rope').fill('1');
  await app.look('rows');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    studio.button('Export as CSV').click(),
  ]);
  expect(readFileSync(await download.path(), 'utf8')).toContain(`"Iron sword",8,"'=Sharp"`);

  await studio.add('action', 'Buy');
  await studio.field('New parameter').fill('Item');
  await studio.button('Add parameter').click();
  await studio.button('Add requirement').click();
  await expect(studio.field('Compared with').locator(':checked')).toHaveText('Price of the item');
  await studio.field('If not, the reason').fill('You cannot afford it.');
  const effects = studio.section('Then').getByRole('group', { name: 'Change a variable' });
  await studio.button('Add effect').click();
  await choose('Change', 'Lower by', effects);
  await choose('Using', 'Price of the item', effects);
  await studio.button('Add effect').click();
  await choose('Variable', 'Bag', effects.last());
  await choose('Using', 'The item', effects.last());
  await app.look('buy');

  await studio.add('question', 'Your savings', 'Points to spend');
  await app.look('question');
  await studio.button('Undo: Add Your savings').click();

  await studio.show('Look');
  await editor.getByRole('combobox', { name: 'Add widget' }).selectOption({ label: 'Shop' });
  await studio.button('Add widget').click();
  await expect(page.getByRole('banner')).toHaveText(/Saved(?!, with)/);

  await page.getByRole('link', { name: 'Play', exact: true }).click();
  await expect(page).toHaveURL(/#\/play\//);
  const buy = (ware: string) =>
    page.getByRole('listitem').filter({ hasText: ware }).getByRole('button', { name: /^Buy/ });
  await buy('Iron sword').click();
  await expect(app.story).toContainText('Gold 10 → 2');
  await expect(buy('Torch')).toBeDisabled();
  await buy('Rope').click();
  await expect(app.story).toContainText('Gold 2 → 1');
});

test('rules over rows are made with forms, follow a field’s rename, and are tested with their code', async ({
  app,
  page,
}) => {
  const studio = await EditorPage.open(app, {
    ...SMITHY,
    variables: {
      gold: { type: 'number', start: 10, model: 'read' },
      foes: { type: 'json', model: 'read', rows: {}, start: { rat: {}, bat: {} } },
    },
    behaviors: [{ name: 'Robbed', when: 'turn', code: 'ctx.set("gold", 0);' }],
    actions: [{ id: 'leap', check: { roll: '1d2', against: '2' } }],
    tests: [{ steps: [{ say: 'I wait.', reply: 'Night.', expect: 'gold == 10' }] }],
  });
  const { editor, dialog } = studio;
  await studio.show('Tests');
  await expect(editor).toContainText('Expected gold == 10, but gold is 0.');

  await studio.show('Foes');
  await studio.field('New field').fill('Hp');
  await studio.button('Add field').click();
  await studio.field('Hp of Rat').fill('3');
  await app.look('field');

  await studio.add('behavior', 'Heal');
  await editor.getByText('For each row', { exact: true }).click();
  await studio.field('Rows of').selectOption({ label: 'Foes' });
  async function addEffect(words: string, within = editor) {
    await within
      .getByRole('combobox', { name: 'Add effect' })
      .last()
      .selectOption({ label: words });
    await studio.button('Add effect', within).last().click();
  }
  await addEffect('Roll or work out a value');
  await studio.field('Worked out as').fill('2');
  await addEffect('Do one thing or another');
  const ifSo = editor.getByRole('group', { name: 'If so' });
  await addEffect('Change a variable', ifSo);
  await studio.field('Variable', ifSo).selectOption({ label: 'Its hp' });
  await studio.field('Using', ifSo).selectOption({ label: 'The amount' });
  await app.look('each');

  await studio.show('Foes');
  await app.choose('More for Hp', 'Rename');
  await studio.field('Name', dialog).fill('Life');
  await studio.button('Rename', dialog).click();
  await expect(studio.field('Life of Rat')).toHaveValue('3');
  await studio.play('I wait.', 'Night.');
  await expect(app.story).toContainText(/Bat: life 0 → 2/i);
  await expect(app.story).not.toContainText('Rat:');
  await app.choose('More for Life', 'Delete');
  await expect(dialog).toContainText('Heal');
  await studio.button('Delete', dialog).click();
  await expect(studio.field('Life of Rat')).toHaveCount(0);

  await studio.show('Auto-play');
  await page.getByRole('textbox', { name: 'Runs' }).fill('10');
  await studio.button('Start auto-play').click();
  await expect(studio.section('Actions')).toContainText(/Leap.*\d+% pass/s, { timeout: 30_000 });
  await studio.section('Actions').scrollIntoViewIfNeeded();
  await app.look('odds');
});
