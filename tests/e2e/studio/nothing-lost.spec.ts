import { expect, test } from '../../support/app';
import { EditorPage } from './editor-page';

const KEEPER = `taleloom: 1
name: Keeper
openings: [{ text: Dusk. }]
entries:
  - { name: Darkness, text: Nothing. }
variables:
  oil: { type: number, start: 4, min: 1, max: 10 }
behaviors:
  - name: Burn
    when: turn
    then: [change: "oil: -1d2", change: "oil: -1d2", audio: bell]
  - { name: Refill, when: { action: pour }, then: [change: "oil: +1"] }
actions: [{ id: pour, name: Pour oil }]
audio:
  tracks: [{ id: bell, name: Bell, file: assets/bell.wav, kind: effect }]
`;

test('what is typed outlasts another panel, Play, a second tab and a full disk', async ({
  app,
  page,
  context,
}) => {
  const studio = await EditorPage.open(app, KEEPER);
  const { editor, dialog } = studio;

  await app.type('I wait.');
  await page.getByLabel('Narrator’s reply').fill('Half a reply');
  await page.getByRole('tab', { name: 'Values' }).click();
  await page.getByRole('tab', { name: 'Story', exact: true }).click();
  await expect(page.getByLabel('Narrator’s reply')).toHaveValue('Half a reply');

  await studio.show('World Spec');
  await studio.field('The chat’s answer').fill(KEEPER.replace('Nothing.', 'Something.'));
  await studio.button('Review the changes').click();
  await studio.show('Darkness');
  await studio.field('Text').fill('Nothing at all.');
  await studio.show('World Spec');
  await expect(editor).toContainText('1 change to review');

  await page.getByRole('link', { name: 'Play', exact: true }).click();
  await expect(page).toHaveURL(/#\/play\//);
  await page.goBack();
  await expect(studio.button('Undo: Edit Darkness')).toBeEnabled();

  const other = new EditorPage(await context.newPage());
  await other.page.goto(page.url());
  await other.add('entry', 'Cellar');
  await expect(studio.outline).toContainText('Cellar');
  await studio.button('Undo: Edit Darkness').click();
  await other.show('Darkness');
  await expect(other.field('Text')).toHaveValue('Nothing.');
  await expect(other.outline).toContainText('Cellar');
  await other.page.close();

  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('The quota has been exceeded.', 'QuotaExceededError');
    };
  });
  await studio.add('entry', 'Attic');
  await page.getByRole('link', { name: 'Leave Studio' }).click();
  await expect(dialog).toContainText(/Leave with unsaved edits\?.*storage is full/s);
  await app.look('unsaved');
  await studio.button('Leave', dialog).click();
  await page.getByRole('link', { name: 'Edit' }).click();
  await expect(studio.outline).toContainText('Attic');
});

test('forms keep what they are given, and name what a deletion touches', async ({ app, page }) => {
  await app.go(`#/studio/${await app.addWorld(KEEPER, { 'assets/bell.wav': new Uint8Array(9) })}`);
  const studio = new EditorPage(page);
  const { editor, dialog } = studio;

  await studio.show('Burn');
  await studio.field('Formula').first().fill('1d2 + (');
  await studio.button('Remove effect').first().click();
  await expect(studio.field('Formula')).toHaveValue('1d2');
  await studio.button('Undo: Edit Burn').click();
  await expect(studio.field('Formula').first()).toHaveValue('1d2 + (');

  // Safari sends the Enter that confirms a word after the composition has ended.
  const imeEnter = { key: 'Enter', keyCode: 229, isComposing: false };
  await studio.field('Formula').last().fill('oi');
  await studio.field('Formula').last().dispatchEvent('keydown', imeEnter);
  await expect(studio.field('Formula').last()).toHaveValue('oi');
  await studio.show('Darkness');
  await studio.field('Keys').fill('夜');
  await studio.field('Keys').dispatchEvent('keydown', imeEnter);
  await expect(studio.field('Keys')).toHaveValue('夜');

  await studio.show('Oil');
  await studio.field('Type').selectOption({ label: 'Text' });
  await studio.field('Type').selectOption({ label: 'Number' });
  await expect(studio.field('Highest')).toHaveValue('10');

  await studio.show('Pour oil');
  await expect(studio.button('Pour oil', page.getByRole('complementary'))).toBeVisible();
  await studio.menu('action', 'Delete');
  await studio.button('Delete', dialog).click();
  await expect(
    page.getByRole('complementary').getByRole('button', { name: /^(Pour|Refill)/ }),
  ).toHaveCount(0);

  await studio.show('Audio');
  await app.choose('More for Bell', 'Delete');
  await expect(dialog).toContainText(/1 thing would break.*Burn/s);
  await studio.button('Delete', dialog).click();
  await studio.button('World').click();
  await editor.getByText('Files', { exact: true }).click();
  await expect(editor.getByRole('listitem')).toContainText(/bell.wav\s+Not used/);
  await app.look('files');
  await studio.button('Delete assets/bell.wav').click();
  await studio.button('Delete', dialog).click();
  await expect(editor).toContainText('No files yet');

  await studio.show('YAML');
  const yaml = studio.field('world.yaml');
  await yaml.fill(
    (await yaml.inputValue()).replace('entries:\n', '$&  - name: Door\n    text: Room #4\n'),
  );
  await expect(editor.getByRole('alert')).toContainText(/line \d+.*#/);
  await yaml.fill(`${await yaml.inputValue()}oops: [`);
  await studio.button('Export').click();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    studio.button('Export both').click(),
  ]);
  expect(download.suggestedFilename()).toBe('keeper-unfinished.yaml');
  await page.keyboard.press('Escape');

  await studio.show('Look');
  await page.setViewportSize({ width: 390, height: 844 });
  await expect(page.getByRole('tab', { name: 'Pictures' })).toBeInViewport({ ratio: 1 });
  await page.getByRole('tab', { name: 'Theme' }).click();
  await studio.button('Sea').click();
  for (const width of [390, 1280]) {
    await page.setViewportSize({ width, height: 844 });
    const overflows = await editor
      .getByPlaceholder('Usual')
      .evaluateAll((fields) => fields.map((field) => field.scrollWidth > field.clientWidth));
    expect(new Set(overflows)).toEqual(new Set([false]));
  }
});
