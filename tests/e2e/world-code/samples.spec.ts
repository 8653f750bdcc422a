import { existsSync, readFileSync } from 'node:fs';
import { expect, test, type App } from '../../support/app';
import { screenOf } from './support';

const FOLDER = '../shared/samples/yumina';
test.skip(!existsSync(FOLDER), `The sample worlds are not in ${FOLDER}.`);

/** Imports the file as a player would, and starts a story. */
async function playSample(app: App, name: string) {
  const { page } = app;
  await app.go('#/');
  const buffer = readFileSync(`${FOLDER}/${name}.json`);
  await page
    .locator('input[type=file]')
    .first()
    .setInputFiles({ name: `${name}.json`, mimeType: 'application/json', buffer });
  await page.getByRole('dialog').getByText('Play', { exact: true }).click();
  await page.getByRole('button', { name: 'Start', exact: true }).click();
  const screen = screenOf(page);
  await expect(screen.getByRole('article').first()).toBeVisible();
  return {
    screen,
    press: (label: string) => screen.getByRole('button', { name: label }).click(),
    sees: (text: string) => expect(screen.getByRole('region')).toContainText(text),
    /** The samples' own colours are theirs to answer for, so axe does not judge them. */
    async shoot() {
      if (!process.env.SHOTS) return;
      for (const [device, width, height] of [
        ['phone', 390, 844],
        ['desktop', 1280, 800],
      ] as const) {
        await page.setViewportSize({ width, height });
        await expect
          .poll(() => screen.locator('html').evaluate(() => innerWidth > 400))
          .toBe(width > 400);
        await page.screenshot({ path: `${process.env.SHOTS}/${name}-${device}.png` });
      }
    },
  };
}

test.beforeEach(async ({ app }) => {
  await app.connect();
});

test('the samples that choose an opening keep what was written', async ({ app, model }) => {
  const routes = await playSample(app, 'recipe-1-demo');
  await routes.shoot();
  await routes.press('Enter the Dark Cave');
  await expect(routes.screen.getByText('1 / 3')).toBeHidden();
  await routes.sees('2 / 3');
  await expect(routes.screen.getByRole('button', { name: 'Enter the Dark Cave' })).toBeHidden();
  await routes.screen.getByPlaceholder('Type a new rule').fill('Owls can speak.');
  await routes.press('Apply');
  await routes.sees('World Rule: Owls can speak.');
  await app.say('I go on.', 'Water drips.');
  await routes.sees('Water drips.');
  expect(model.lastPrompt).toContain('Owls can speak.');
  expect(model.lastPrompt).toContain('current_route: dark');

  const form = await playSample(app, 'recipe-4-demo-zh');
  await form.screen.getByPlaceholder('输入你的名字').fill('阿岚');
  await form.press('法师');
  await form.shoot();
  await form.press('开始冒险');
  await form.sees('2 / 2');
  await app.say('出发', '风起了。');
  expect(model.lastPrompt).toContain('player_name: 阿岚');
  expect(model.lastPrompt).toContain('player_class: 法师');
});

test('the samples with action buttons run their behaviors', async ({ app, model, page }) => {
  const shop = await playSample(app, 'recipe-3-demo-zh');
  await shop.press('50 金');
  await shop.sees('50 金币');
  await expect(page.getByText('购买成功！获得了铁剑。').first()).toBeVisible();
  await shop.press('20 金');
  await shop.sees('30 金币');
  await shop.press('50 金');
  await expect(page.getByText('金币不足！铁剑需要 50 金。').first()).toBeVisible();
  await shop.shoot();

  const bag = await playSample(app, 'recipe-7-demo-zh');
  await bag.sees('80 / 100');
  await bag.press('使用');
  await bag.sees('100 / 100');
  await bag.press('装备');
  await bag.sees('已装备');
  await bag.shoot();

  const modes = await playSample(app, 'recipe-11-demo-zh');
  await modes.press('恐怖模式');
  await modes.sees('● 恐怖模式');
  await modes.shoot();
  await app.say('我推开门', '门后一片漆黑。');
  expect(model.lastPrompt).toContain('[叙述风格：恐怖模式]');
});

test('the samples that follow replies redraw', async ({ app, model }) => {
  const clock = await playSample(app, 'recipe-9-demo-zh');
  await clock.sees('☀️早晨');
  for (const reply of ['一。', '二。', '三。']) await app.say('继续', reply);
  await clock.sees('🌤️中午');
  await clock.shoot();

  const novel = await playSample(app, 'recipe-10-demo-zh');
  await app.say('你好', '*樱花飘落。*\n\nA) 留下\n\nB) 离开\n\n[show_choices: set true]');
  await expect(novel.screen.getByRole('button', { name: '留下' }).last()).toBeInViewport();
  await novel.shoot();
  model.will('她笑了。');
  await novel.screen.getByRole('button', { name: '留下' }).last().click();
  await novel.sees('她笑了。');
  expect(model.lastPrompt).toContain('show_choices: false');
  await expect(novel.screen.getByRole('button', { name: '离开' })).toBeHidden();
});
