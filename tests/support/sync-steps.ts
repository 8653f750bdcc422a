// Sync, as a player sets it up.
import { expect, type Page } from '@playwright/test';
import type { App } from './app';
import { press } from './library-steps';

type Login = { address: string; user: string; password: string };

export async function giveLogin(page: Page, { address, user, password }: Login) {
  await page.getByRole('textbox', { name: 'Address' }).fill(address);
  await page.getByRole('textbox', { name: 'User' }).fill(user);
  await page.getByLabel('Password', { exact: true }).fill(password);
  await press(page, 'Test and save');
}

/** Returns the sync code. */
export async function keepCode(page: Page) {
  const code = await page.getByRole('textbox', { name: 'Sync code' }).inputValue();
  await press(page, 'I have kept a copy');
  return code;
}

export async function setUpSync(app: App, login: Login) {
  await app.go('#/settings/sync');
  await press(app.page, 'Set up sync');
  await giveLogin(app.page, login);
  return keepCode(app.page);
}

export async function joinSync(app: App, code: string) {
  await app.go('#/settings/sync');
  await press(app.page, 'Join with a code');
  await app.page.getByRole('textbox', { name: 'Sync code' }).fill(code);
  await press(app.page, 'Join');
  await expect(app.page.getByRole('button', { name: 'Add a device' })).toBeVisible();
}

export const syncMark = (page: Page, words = 'Up to date') =>
  page.getByRole('link', { name: `Sync: ${words}` });
