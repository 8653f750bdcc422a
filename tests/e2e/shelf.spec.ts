import { readFileSync } from 'node:fs';
import { unzipSync } from 'fflate';
import { expect, test } from '../support/app';

const worldOf = (name: string, tags?: string[]) => ({
  taleloom: 1,
  name,
  description: `What happens in ${name} stays there.`,
  tags,
  openings: [
    {
      text: 'Mist lies on the water, and somewhere beyond it a bell is ringing for a boat that has not come in. You have the lamp, and half a flask of oil.',
    },
  ],
});

test('a large library is searched, sorted, tagged, exported and binned', async ({ app, page }) => {
  await app.play(worldOf('Moor', ['bleak']));
  await app.say(
    'I look for the lantern. It is dark.',
    '"Here," says the keeper, and puts it in your hand. It is *still warm*.\n\nThe stairs go up into the dark.',
  );
  await app.go('#/world/moor');
  await page.getByRole('button', { name: 'Favourite' }).press('Enter');
  await expect(page.getByRole('list', { name: 'Tags' })).toHaveText('bleak');
  await app.look('world-labels');

  await app.choose('More for I look for the lantern', 'Export');
  await page.getByRole('radio', { name: /^Book/ }).check();
  const book = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Download' }).click();
  const html = readFileSync(await (await book).path(), 'utf8');
  await page.keyboard.press('Escape');

  await app.go('#/');
  await expect(page.getByRole('img', { name: 'Favourite' })).toBeVisible();
  await expect(page.getByRole('search')).toHaveCount(0);
  for (const name of ['Fen', 'Crag', 'Dale', 'Tarn', 'Wold']) await app.addWorld(worldOf(name));
  await page.reload();
  const tiles = page.locator('.tile h3');
  await page.getByLabel('Sort by').selectOption('Name');
  await expect(tiles.first()).toHaveText('Moor');
  await page.getByRole('searchbox').fill('lantern look');
  await expect(page.getByRole('region', { name: 'Stories found' })).toContainText('Moor');
  await page.getByRole('searchbox').fill('');

  await page.getByRole('button', { name: 'Select', exact: true }).press('Enter');
  for (const name of ['Crag', 'Dale'])
    await page.getByRole('checkbox', { name, exact: true }).press('Space');
  await page.getByRole('button', { name: 'Tag', exact: true }).press('Enter');
  await page.keyboard.type('hills, to finish\n');
  await page.getByRole('button', { name: 'Remove to finish' }).press('Enter');
  await expect(page.getByRole('list', { name: 'Your tags' }).getByRole('button')).toHaveCount(1);
  await app.look('tagging');
  await page.getByRole('button', { name: 'Done' }).press('Enter');
  await app.look('selecting');

  await page.getByRole('button', { name: 'Export' }).press('Enter');
  const zip = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Download' }).click();
  const files = unzipSync(readFileSync(await (await zip).path()));
  expect(Object.keys(files).sort()).toEqual(['crag.zip', 'dale.zip']);
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Delete' }).press('Enter');
  await expect(tiles.filter({ hasText: /^(Crag|Dale)$/ })).toHaveCount(0);
  await page.getByRole('button', { name: 'Undo' }).click();
  await expect(tiles.filter({ hasText: /^(Crag|Dale)$/ })).toHaveCount(2);

  await page.reload();
  await page.getByLabel('Show', { exact: true }).selectOption('hills (2)');
  await expect(tiles).toHaveText(['Crag', 'Dale']);

  await page.goto('about:blank');
  await page.setContent(html);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('I look for the lantern');
  await page.getByRole('article').scrollIntoViewIfNeeded();
  await app.look('book');
});
