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
