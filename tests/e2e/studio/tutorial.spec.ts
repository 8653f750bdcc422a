import { readFileSync } from 'node:fs';
import { App, expect, test } from '../../support/app';
import { EditorPage } from './editor-page';

test('the tutorial makes a survival world with forms alone, which plays in an empty profile', async ({
  app,
  page,
  browser,
  site,
  model,
}) => {
  const manual = readFileSync('docs/making-a-world.md', 'utf8');
  let read = 0;
  /** Words of the tutorial. They must come after the last ones, so the two cannot drift apart. */
  const the = (words: string) => {
    read = manual.indexOf(words, read);
    expect(read, `the tutorial goes on to say "${words}"`).toBeGreaterThan(-1);
    return words;
  };
  const studio = new EditorPage(page);
  const { editor, dialog } = studio;
  const press = (name: string) => studio.button(the(name)).click();
  const type = (label: string, text: string, within = editor) =>
    studio.field(the(label), within).fill(the(text));
  const choose = (label: string, choice: string, within = editor) =>
    studio.field(the(label), within).selectOption({ label: the(choice) });

  await app.open();
  await page.getByRole('link', { name: the('New world') }).click();
  await type('Name', 'Fog Isle', page.getByRole('main'));
  await app.look('new-world');
  await press('Create world');
  await expect(editor).toContainText('Next steps');
  await app.look('blank');

  await studio.add('opening', the('The shore'));
  await type('Text', 'You wake on black sand. Somewhere in the fog, a bell rings.');
  await expect(app.story).toContainText('You wake on black sand.');

  await studio.add('entry', the('The lighthouse'));
  await type('Text', 'The lighthouse has been dark for years, yet its stairs are wet.');
  await type('Keys', 'lighthouse, tower');
  await page.keyboard.press(the('Enter'));
  await type('Try a sentence', 'I climb the tower.');
  await expect(editor).toContainText(the('It brings in 1 entry.'));
  await app.look('entry');

  await studio.add('variable', the('Health'));
  await type('Starts at', '100');
  await type('Most it can fall per turn', '30');
  await type(
    'Behavior rules',
    '100 is unhurt and 0 is dead. A cut is -5 and a fall -25. Rest is +10 at most.',
  );
  await expect(studio.field('Precise tracking')).toBeChecked();
  await app.look('variable');
  await studio.add('variable', the('Sanity'));
  await type('Starts at', '40');
  await type(
    'Behavior rules',
    '100 is calm and 0 is lost. A fright is -10 and a horror -40. Sleep is +10 at most.',
  );
  await studio.add('variable', the('Hunger'));
  await choose('The model', 'Only sees it');

  await studio.add('behavior', the('Hunger grows'));
  await press('Add effect');
  await choose('Variable', 'Hunger');
  await type('Value', '5');
  await studio.add('behavior', the('Hallucinations'));
  await choose('Trigger', 'Something becomes true');
  await studio.field('Variable').selectOption({ label: the('Sanity') });
  await editor
    .getByRole('combobox', { name: 'Add effect' })
    .selectOption({ label: the('Give the narrator an instruction') });
  await press('Add effect');
  await type('Instruction', 'Describe hallucinations as if they were real.');
  await expect(page.getByRole('tab', { name: the('Problems'), exact: true })).toBeVisible();

  await studio.play(the('I climb the tower.'), the('A stair gives way. [health: -80]'));
  await expect(app.story).toContainText(the('Health 100 → 70'));
  await expect(app.story).toContainText(the('Hunger 0 → 5'));
  await studio.play(the('I look in the lamp.'), the('It looks back. [sanity: -40]'));
  await expect(app.story).toContainText(the('Sanity 40 → 0'));
  await app.look('behavior');
  await studio.show(the('Map'));
  await expect(studio.button('Hallucinations behavior, fired')).toBeVisible();
  await studio.play(the('I run.'), the('The walls breathe.'));
  await page.getByRole('tab', { name: the('This turn') }).click();
  await page.getByText(the('The exact prompt')).click();
  await expect(page.getByRole('tabpanel', { name: 'This turn' })).toContainText(
    'Describe hallucinations',
  );

  await studio.add('variable', the('Matches'));
  await type('Starts at', '1');
  await studio.field(the('It is spent, like money')).check();
  await choose('The model', 'Only sees it');
  await studio.add('action', the('Light the lamp'));
  await type('What it means', 'The player tries to light the lighthouse lamp.');
  await press('Add requirement');
  await type('If not, the reason', 'You have no matches.');
  const then = studio.section(the('Then'));
  await studio.button(the('Add effect'), then).click();
  await choose('Variable', 'Matches', then);
  await choose('Change', 'Lower by', then);
  await press('Leave it to the dice');
  await type('Passes on at least', '9');
  await expect(studio.section('Check')).toContainText(the('60%'));
  const pass = studio.section(the('Pass'));
  await studio.button(the('Add effect'), pass).click();
  await choose('Variable', 'Sanity', pass);
  await type('Value', '20', pass);

  await page.getByRole('tab', { name: the('Story'), exact: true }).click();
  await app.type(the('I strike a match.'));
  await choose('The referee reads it as', 'Light the lamp', page.getByRole('complementary'));
  await app.look('action');
  await press('Go on');
  await expect(app.story).toContainText(/Light the lamp.*(passed|failed)/is);
  await studio.reply(the('The wick hisses.'));
  await expect(app.story).toContainText(the('Matches 1 → 0'));
  await app.type(the('I light it again, and it works.'));
  await page.getByLabel('The referee reads it as').selectOption({ label: the('Light the lamp') });
  await studio.button('Go on').click();
  await expect(app.story).toContainText(the('You have no matches.'));
  await studio.reply(the('The box is empty.'));

  await press('Save as test');
  await studio.field('Name', dialog).fill(the('Down to zero'));
  await press('Save');
  await studio.show(the('Tests'));
  await expect(editor).toContainText(the('1 of 1 test passing'));
  await editor.getByText('Down to zero').click();
  await expect(
    editor.getByRole('group', { name: 'Step 4' }).getByLabel('The referee reads it as'),
  ).toHaveValue('light-the-lamp');
  await app.look('test');

  await press('Export');
  const [download] = await Promise.all([page.waitForEvent('download'), press('Download')]);
  expect(model.requests).toEqual([]);

  const profile = await browser.newContext({ serviceWorkers: 'block' });
  const other = new App(await profile.newPage(), site, model);
  await other.connect();
  await expect(other.page.getByText('Fog Isle')).toHaveCount(0);
  const [picker] = await Promise.all([
    other.page.waitForEvent('filechooser'),
    studio.button(the('Import'), other.page).click(),
  ]);
  await picker.setFiles(await download.path());
  await studio.button(the('Play'), other.page.getByRole('dialog')).click();
  await expect(other.story).toContainText('You wake on black sand.');

  const tracked = (health: number, sanity: number) =>
    JSON.stringify({
      health: { quote: 'The', value: health },
      sanity: { quote: 'The', value: sanity },
    });
  const noAction = JSON.stringify({ attempts: [] });
  model.will(noAction);
  model.will('The lamp looks back.');
  model.will(tracked(100, 0));
  await other.say('I enter the lighthouse.');
  await expect(other.story).toContainText(/Sanity 40 → 0.*Hunger 0 → 5/s);
  model.will(noAction);
  model.will('The walls breathe.');
  model.will(tracked(100, 0));
  await other.say('I run.');
  const [, first, , , second] = model.requests.map((request) => JSON.stringify(request));
  expect(first).toContain('its stairs are wet');
  expect(first).not.toContain('Describe hallucinations');
  expect(second).toContain('Describe hallucinations');
  await profile.close();
});
