import type { Page } from '@playwright/test';
import { expect, test } from '../support/app';
import { tone } from '../support/media';
import { APOTHECARY } from '../support/worlds';

test.use({ viewport: { width: 390, height: 844 } });

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

test('Back closes what is on top, and a toast can be pressed over a sheet @firefox', async ({
  app,
  page,
}) => {
  await app.play(APOTHECARY);
  await app.say('I look.', 'Jars.');
  const story = page.url();
  const backCloses = async (selector: string) => {
    await expect(page.locator(selector)).toBeVisible();
    await page.evaluate(() => history.back());
    await expect(page.locator(selector)).toHaveCount(0);
    await expect(page).toHaveURL(story);
    await expect(app.story).toContainText('Jars.');
  };
  await button(page, 'Story menu').click();
  await backCloses(':popover-open');

  await app.type('/rules add noir');
  await app.choose('Story menu', 'This turn');
  const toast = page.locator('.toast');
  await toast.getByRole('button', { name: 'Dismiss' }).click({ timeout: 3000 });
  await expect(toast).toHaveCount(0);
  await backCloses('dialog');

  await app.type('/rules remove noir');
  await expect(toast).toBeVisible();
  await page.evaluate(() => history.back());
  await expect(page).not.toHaveURL(story);
});

test('on an iPhone, the keyboard covers nothing and the silent switch is passed', async ({
  app,
  page,
}) => {
  await page.addInitScript(() => {
    const view = Object.assign(new EventTarget(), { height: 844, offsetTop: 0, scale: 1 });
    Object.defineProperty(window, 'visualViewport', { value: view });
    Object.assign(navigator, { audioSession: { type: 'auto' } });
  });
  const see = (view: object) =>
    page.evaluate(
      (to) =>
        Object.assign(visualViewport ?? new EventTarget(), to).dispatchEvent(new Event('resize')),
      view,
    );
  const edges = (selector: string) =>
    page.locator(selector).evaluate((element) => {
      const { top, bottom } = element.getBoundingClientRect();
      return [top, bottom];
    });
  const audio = { tracks: [{ id: 'bell', file: 'assets/bell.wav' }] };
  await app.play({ taleloom: 1, name: 'Bell', audio }, { 'assets/bell.wav': tone(440, 0.1) });
  await app.composer.click();
  await expect.poll(() => page.evaluate('navigator.audioSession.type')).toBe('playback');

  await see({ height: 500, offsetTop: 100 });
  expect(await edges('.screen')).toEqual([100, 600]);
  await app.choose('Story menu', 'This turn');
  const [top, bottom] = await edges('dialog');
  expect([top > 100, bottom]).toEqual([true, 600]);
  await see({ scale: 2 });
  expect(await edges('.screen')).toEqual([0, 844]);
});
