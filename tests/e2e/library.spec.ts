import { gzipSync } from 'node:zlib';
import { expect, test } from '../support/app';

test('the library opens on at most 150 kB of gzipped script', async ({ app, page }) => {
  const scripts: Promise<Buffer>[] = [];
  page.on('response', (response) => {
    if (/\.js$/.test(response.url())) scripts.push(response.body());
  });
  await app.open();
  await expect(page.getByRole('link', { name: 'Play The Night Ferry' })).toBeVisible();
  await page.waitForLoadState('networkidle');
  const bytes = (await Promise.all(scripts)).reduce((sum, body) => sum + gzipSync(body).length, 0);
  console.log(`The library loads ${(bytes / 1000).toFixed(1)} kB of gzipped script.`);
  expect(bytes).toBeGreaterThan(30_000);
  expect(bytes).toBeLessThanOrEqual(150_000);
  await app.look('library');
});

test('a world has many named stories, each played as a persona', async ({ app, page }) => {
  await app.connect();
  await app.go('#/settings/personas');
  await page.getByRole('button', { name: 'New persona' }).click();
  await page.getByRole('textbox', { name: 'Name' }).fill('Kai');
  await page.getByRole('textbox', { name: 'Backstory' }).fill('Raised on a barge.');
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByRole('button', { name: 'Edit Kai' })).toBeVisible();
  await app.look('personas');

  await page.getByRole('link', { name: 'Library' }).click();
  await page.getByRole('link', { name: 'Play The Night Ferry' }).click();
  await page.getByRole('tab', { name: 'Story' }).click();
  await page.getByRole('combobox', { name: 'Persona' }).selectOption('Kai');
  await expect(app.story).toContainText('The far bank, Kai');
  await page.getByRole('textbox', { name: 'Story name' }).fill('By lamplight');
  await page.keyboard.press('Tab');
  await app.look('story-panel');
  await app.say('I cast off.', 'The Senn takes the boat. [crossing: +10]');
  expect(app.model.requests[0].messages[0].content).toContain('Raised on a barge.');

  await page.getByRole('link', { name: 'Library' }).click();
  await expect(page.getByRole('link', { name: /By lamplight · Turn 1/ })).toBeVisible();
  await app.look('continue');
  await page.getByRole('link', { name: 'The Night Ferry', exact: true }).click();
  await page.getByRole('link', { name: 'New story' }).click();
  await expect(app.story).toContainText('The far bank, Kai');
  await page.goBack();
  await page.getByRole('button', { name: 'More for Story 2' }).click();
  await page.getByRole('button', { name: 'Rename' }).click();
  await page.getByRole('textbox', { name: 'Name' }).fill('Second try');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('listitem')).toHaveText([/Second try/, /By lamplight/]);
  await app.look('world');
});

test('help lists the manual and shows its pages', async ({ app, page }) => {
  await app.go('#/help');
  await expect(page.getByRole('link', { name: /^Architecture/ })).toBeVisible();
  await app.look('help');
  await page.getByRole('link', { name: /^Playing/ }).click();
  await expect(page.getByRole('heading', { name: 'Slash commands' })).toBeVisible();
  await app.look('help-page');
  await app.go('#/help/nothing');
  await expect(page.getByText('The manual has no page called "nothing"')).toBeVisible();
});
