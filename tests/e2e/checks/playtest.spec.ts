import { expect, test } from '../../support/app';
import { LIGHTHOUSE, openStudio } from './support';

test('a playtest takes typed replies, says why not, and becomes a test', async ({ app, page }) => {
  const { beside, editor, tab, open, pane, turn } = await openStudio(app, LIGHTHOUSE);
  await pane('Try');

  await test.step('a reply is typed, by keyboard and with no key', async () => {
    await app.composer.fill('I jump into the cellar');
    await page.keyboard.press('Enter');
    await expect(beside.getByLabel('Narrator’s reply')).toBeFocused();
    await page.keyboard.press('Escape');
    await expect(app.composer).toBeFocused();
    await expect(app.composer).toHaveValue('I jump into the cellar');
    await page.keyboard.press('Enter');
    await beside.getByLabel('Narrator’s reply').fill('You land badly. [health: -80]');
    await app.look('typed-reply');
    await page.keyboard.press('Control+Enter');
    await expect(app.story).toContainText(/Health\s*100\s*→\s*70/);
    await expect(app.story).not.toContainText('-80]');
    expect(app.model.requests).toEqual([]);
  });

  await test.step('both “why not?” answers name the clause and its values', async () => {
    await tab('This turn');
    await expect(beside).toContainText('it can fall at most 30 in a turn');
    await beside.getByText('Why not?').click();
    const answers = beside.getByRole('list', { name: 'Why not' }).getByRole('listitem');
    await expect(answers).toHaveText([
      /The lamp burns.*Its trigger came, but its condition failed\. lit is false\./,
      /Dying.*health < 10 is false: health is 70\./,
      /The cellar.*oil < 3 is false: oil is 4\./,
      /The log.*None of its keys \(“logbook”\) is in the latest 2 messages/,
    ]);
    await app.look('why-not');
    await beside.getByText('The exact prompt', { exact: true }).click();
    await expect(beside).toContainText('Spare, cold prose.');
  });

  await test.step('a value is set, and charted', async () => {
    await tab('Values');
    await beside.getByRole('button', { name: 'Correct Oil' }).click();
    await page.getByLabel('New value').fill('2');
    await page.keyboard.press('Enter');
    await tab('Story');
    await turn('I light the lamp in the cellar', 'It catches. [lit: true]');
    await tab('Values');
    await expect(beside.getByRole('img', { name: 'Oil by turn: 4, 2, 1' })).toBeVisible();
    await app.look('values');
  });

  await test.step('it is saved as a test, which lists what it does not reach', async () => {
    await beside.getByRole('button', { name: 'Save as test' }).click();
    await page.getByRole('dialog').getByLabel('Name').fill('A bad fall');
    await page.keyboard.press('Enter');
    await page.getByRole('button', { name: 'Show', exact: true }).click();
    await expect(editor).toContainText('1 of 1 test passing');
    await expect(editor.getByLabel('Expect').first()).toHaveValue('health == 70');
    await expect(editor.getByLabel('Expect').last()).toHaveValue('oil == 1 and lit == true');
    const unreached = editor.getByRole('region', { name: 'Not reached by any test' });
    await expect(unreached.getByRole('button')).toHaveText([/Dying/]);
  });

  await test.step('an edit breaks the test at once, and the playtest follows it', async () => {
    await open(/^Health/);
    await editor.getByLabel('Most it can fall per turn').fill('10');
    await beside.getByRole('button', { name: 'See why' }).click();
    await expect(editor).toContainText('Expected health == 70, but health is 90.');
    await app.look('tests');
    await editor.getByRole('button', { name: 'Expect what happens now' }).click();
    await expect(editor).toContainText('1 of 1 test passing');
    await expect(beside.getByRole('button', { name: 'See why' })).toBeHidden();
    await tab('Story');
    await turn('I slip', 'Again. [health: -80]');
    await expect(app.story).toContainText(/Health\s*70\s*→\s*60/);
    await editor.getByRole('button', { name: 'Load in the playtest' }).click();
    await expect(app.story).toContainText(/Health\s*100\s*→\s*90/);
    await expect(app.story).not.toContainText('I slip');
  });

  await test.step('a model replies after a restart', async () => {
    await app.connect();
    await beside.getByLabel('Replies').selectOption('A model replies');
    await beside.getByRole('button', { name: 'Restart' }).click();
    await expect(app.story).not.toContainText('You land badly.');
    await app.say('I read the logbook', 'A paper cut. [health: -1]');
    await expect(app.story).toContainText(/Health\s*100\s*→\s*99/);
    expect(app.model.lastPrompt).toContain('The last page is torn out.');
  });
});

test('problems name their item, and their fixes mend the world', async ({ app, page }) => {
  const broken = LIGHTHOUSE.replace('health < 10', 'helth < 10')
    .replace('start: 4,', 'start: 40,')
    .replace('[logbook]', '[logbook, the]')
    .replace('variables:', 'variables:\n  gold: { type: number, model: read }');
  const { beside, editor, tab, pane } = await openStudio(app, broken);
  await pane('Try');
  await tab('Problems (3)');
  await expect(beside.getByRole('status').last()).toHaveText('2 errors, 1 warning, 1 note');
  await expect(beside).toContainText('There is no variable "helth"');
  await app.look('problems');

  await beside.getByRole('button', { name: 'Dying behavior' }).click();
  await expect(editor).toContainText('Did you mean health?');
  for (const fix of [/^Change it to/, 'Start at 10', 'Keep it from 0 to 100', 'Remove this key'])
    await beside.getByRole('button', { name: fix }).click();
  await expect(beside).toContainText('No problems');

  await page.keyboard.press('Control+z');
  await expect(beside.getByRole('status').last()).toHaveText('1 note');
});
