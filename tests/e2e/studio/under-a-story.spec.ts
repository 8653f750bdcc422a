import { expect, test } from '../../support/app';
import { dumpDatabase } from '../../support/database';
import { EditorPage } from './editor-page';

const MARKET = `
taleloom: 1
name: Market
openings: [{ text: The stalls are opening. }]
variables:
  gold: { type: number, start: 10, min: 0, max: 100 }
  luck: { type: number, start: 1 }
  rank: { type: number, start: 1 }
  mood: { type: string, start: calm }
  health: { type: number, start: 50, min: 0, max: 100 }
behaviors:
  - { name: Toll, when: turn, if: gold > 0, then: [change: "gold: -1"] }
`;

test('a story goes on when variables are added, removed, retyped and renamed under it', async ({
  app,
  page,
  model,
}) => {
  const studio = new EditorPage(page);
  const values = page.getByRole('list', { name: 'Values' }).getByRole('listitem');
  await app.play(MARKET);
  await app.say(
    'I haggle.',
    'A good day. [gold: +31] [luck: +6] [rank: +2] [mood: "merry"] [health: +40]',
  );
  await expect(values).toHaveText([
    /Gold\s+40/,
    /Luck\s+7/,
    /Rank\s+3/,
    /Mood\s+merry/,
    /Health\s+90/,
  ]);
  const story = page.url();
  const { nodes } = await dumpDatabase(page);

  await app.go('#/studio/market');
  await studio.show('Gold');
  await studio.button('Rename').click();
  await studio.field('Name', studio.dialog).fill('Coins');
  await page.keyboard.press('Enter');
  await studio.show('Luck');
  await studio.menu('variable', 'Delete');
  await studio.button('Delete', studio.dialog).click();
  await studio.show('Rank');
  await studio.field('Type').selectOption('Text');
  await studio.show('Mood');
  await studio.field('Type').selectOption('Number');
  await studio.show('Health');
  await studio.field('Highest').fill('60');
  await studio.add('variable', 'Fame');
  await studio.field('Starts at').fill('5');
  await studio.field('Precise tracking').uncheck();
  await studio.show('Mood');
  await studio.field('Precise tracking').uncheck();
  await studio.saved();

  await page.goto(story);
  await expect(values).toHaveText([
    /Coins\s+40/,
    /Rank\s+3/,
    /Mood\s+0/,
    /Health\s+60/,
    /Fame\s+5/,
  ]);
  for (const notice of [
    'Rank was 3 and is now "3"',
    'Mood was "merry" and is now 0',
    'Health was 90 and is now 60',
  ])
    await expect(page.getByText(notice)).toBeVisible();
  expect((await dumpDatabase(page)).nodes).toEqual(nodes);

  await app.say('I buy a hat.', 'It suits you. [coins: -10] [fame: +1]');
  expect(model.lastPrompt).toContain('coins: 40');
  expect(model.lastPrompt).not.toMatch(/luck|gold/i);
  await expect(values).toHaveText([
    /Coins\s+29/,
    /Rank\s+3/,
    /Mood\s+0/,
    /Health\s+60/,
    /Fame\s+6/,
  ]);

  await app.go('#/studio/market');
  await studio.add('variable', 'Luck');
  await studio.saved();
  await page.goto(story);
  await expect(values.last()).toHaveText(/Luck\s+7/);
});
