import { expect, test } from '../support/app';
import { pause } from '../support/mock-model';
import { APOTHECARY } from '../support/worlds';

test('rules stack, survive a reload and are sent in order', async ({ app, page, model }) => {
  const sentOrder = () =>
    model.lastPrompt.match(/hard-boiled|one exchange at a time|Nothing comes free|in rhyme/g);
  await app.play(APOTHECARY);
  await app.composer.pressSequentially('/rules a');
  await expect(page.getByRole('option')).toHaveText([/rules add/]);
  await app.composer.press('Tab');
  await expect(app.composer).toHaveValue('/rules add ');
  await app.composer.pressSequentially('noi');
  await expect(page.getByRole('option')).toHaveText([/Noir/]);
  await app.look('commands');
  await app.composer.press('ArrowDown');
  await app.composer.press('Enter');
  await app.type('/rules add combat_detailed');
  await page.getByRole('tab', { name: 'Story' }).click();
  await page.getByRole('button', { name: 'Choose rules' }).click();
  await page.getByRole('switch', { name: 'Gritty' }).check();
  await page.getByRole('button', { name: 'Done' }).click();

  await page.reload();
  await expect(page.getByRole('banner')).toContainText('Noir, Detailed combat, Gritty');
  await app.say('//whisper hello');
  expect(sentOrder()).toEqual(['hard-boiled', 'one exchange at a time', 'Nothing comes free']);
  expect(model.lastPrompt).toContain('\n/whisper hello');
  expect(model.lastPrompt).not.toContain('/rules');

  await app.go('#/settings/rules');
  await page.getByRole('button', { name: 'New rule' }).click();
  await page.getByRole('textbox', { name: 'Name' }).fill('NSFW');
  await page.getByRole('textbox', { name: 'Prompt' }).fill('Swear in rhyme.');
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByRole('button', { name: 'Delete NSFW' })).toBeVisible();
  await app.look('rules');
  await page.goBack();
  await app.type('/nsfw');
  await app.type('/rules remove noir');
  await page.getByRole('tab', { name: 'Story' }).click();
  await page.getByRole('button', { name: 'Move Gritty up' }).click();
  await app.say('I wait.');
  expect(sentOrder()).toEqual(['Nothing comes free', 'one exchange at a time', 'in rhyme']);

  await app.type('/rules clear');
  await page.getByRole('button', { name: 'Choose rules' }).click();
  await page.getByRole('button', { name: 'Combat pack' }).click();
  await expect(page.locator('header').first()).toContainText(
    'Detailed combat, High stakes, Gritty',
  );
  await app.look('rule-picker');
});

test('every other command does its job', async ({ app, page, model }) => {
  const told = (text: string) =>
    expect(page.getByRole('status').filter({ hasText: text })).toBeVisible();
  await app.seed({ personas: [{ id: 'kai', name: 'Kai' }] });
  await app.play(APOTHECARY);
  const first = page.url();
  await app.type('/dance wildly');
  await told('There is no command "/dance wildly"');
  await expect(app.composer).toHaveValue('/dance wildly');
  await app.type('/help');
  await expect(page.getByRole('option')).toHaveCount(17);
  await app.type('/character select kai');
  await expect(app.story).toContainText('every shelf, Kai');
  await app.type('/model mock');
  await told('The narrator is now mock');
  await app.type('/world attach_lore The owl is called Minerva.');
  await told('The lore is attached');

  model.will(['Hoo', pause().paused]);
  await app.type('I greet the owl.');
  await expect(app.story).toContainText('Hoo');
  expect(model.lastPrompt).toContain('Minerva');
  await app.composer.fill('/cancel');
  await app.composer.press('Enter');
  await expect(app.story).toContainText('unfinished');

  await app.type('/session new');
  await expect(page.getByRole('banner')).toContainText('New story');
  await app.type('/world select night-ferry');
  await expect(app.story).toContainText('the Senn');
  await app.composer.fill('/session delete New story');
  await page.getByRole('option', { name: /Apothecary: New story/ }).click();
  await told('New story is in the bin');
  // Enter runs what was typed, and not the first thing on offer.
  await app.composer.fill('/session delete ');
  await expect(page.getByRole('option').first()).toBeVisible();
  await app.composer.press('Enter');
  await told('"/session delete" needs more');
  await app.composer.fill('/session continue Apoth');
  await expect(page.getByRole('option')).toHaveCount(1);
  await app.composer.press('ArrowDown');
  await app.composer.press('Enter');
  await expect(page).toHaveURL(first);
});
