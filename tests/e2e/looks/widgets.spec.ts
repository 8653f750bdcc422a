import { expect, test } from '../../support/app';
import { listen } from './listen';
import { ASSETS, shows, WORLD } from './world';

test('every widget shows its variable and answers a press', async ({ app, page, model }) => {
  await app.play(WORLD, ASSETS);
  const widget = (name: string) => page.getByRole('group', { name, exact: true });
  const button = (name: string) => page.getByRole('button', { name });
  const backdrop = page.locator('main > [data-background]');

  await expect(widget('Health')).toHaveText('Health 40 / 80');
  await expect(widget('Health').locator('.meter span')).toHaveAttribute('style', /width: 50%/);
  await expect(widget('Coins')).toContainText('12 marks');
  await expect(widget('Lamp')).toHaveText('Lamp out');
  await expect(widget('Bag').getByRole('listitem')).toHaveText([/Bread ×2/, /Key/, /rope ×2/]);
  await expect(widget('Bag').locator('li')).toHaveCount(4);
  await expect(widget('Folk').getByRole('row').last()).toHaveText(/Old tom\s*7\s*warm/);
  await expect(widget('Quests').getByRole('row', { name: 'Cross the sound yes' })).toBeVisible();
  await expect(button('Shore')).toHaveAttribute('aria-current', 'location');
  await shows(widget('View').locator('img'), 'assets/shore.svg');
  await shows(app.story.locator('.portrait img'), 'assets/mara.svg');
  await expect(backdrop).toHaveAttribute('data-background', 'shore');
  await expect(page.locator('.screen')).toHaveCSS('background-color', 'rgb(238, 243, 241)');
  for (const hidden of [widget('Vigour'), widget('Warning'), button('Abbey')])
    await expect(hidden).toHaveCount(0);
  await app.look('widgets');

  await button('Bread').click();
  await expect(widget('Health')).toHaveText('Health 50 / 80');
  await expect(button('Bread')).not.toContainText('×');

  await button('Light the lamp').click();
  await expect(widget('Lamp')).toHaveText('Lamp lit');
  await expect(button('Light the lamp')).toHaveCount(0);
  await expect(button('Abbey')).toBeVisible();
  await shows(app.story.getByRole('figure').locator('img'), 'assets/mill.svg');

  await button('Mill').click();
  await expect(button('Mill')).toHaveAttribute('aria-current', 'location');
  await shows(widget('View').locator('img'), 'assets/mill.svg');
  await expect(backdrop).toHaveCount(1);
  await expect(backdrop).toHaveAttribute('data-background', 'mill');

  model.will('[speaker: mara][face: Cross] “Hush.”\n\n[image: sails]\n\n[bg: chart] [health: -40]');
  await button('Call out').click();
  await expect(widget('Warning')).toContainText('Fog');
  expect(JSON.stringify(model.requests[0])).toContain('I call into the fog.');
  await shows(app.story.locator('.portrait img').last(), 'assets/mara-cross.svg');
  await shows(app.story.getByAltText('The sails turn in the lamplight.'), 'assets/mill.svg');
  await expect(page.locator('main > [data-background="chart"]')).toBeAttached();
  await widget('Quests').scrollIntoViewIfNeeded();
  await app.look('widgets-later');

  await page.setViewportSize({ width: 390, height: 844 });
  await button('Status').click();
  await expect(page.getByRole('dialog').getByRole('button', { name: 'Abbey' })).toBeVisible();
  await app.look('widgets-sheet');
});

test('a Yumina world’s components are drawn beside its own interface, and its music plays', async ({
  app,
  page,
}) => {
  const { hears } = await listen(page, { calm: 200, danger: 600 });
  const inline = (file: keyof typeof ASSETS, type = 'audio/wav') =>
    `data:${type};base64,${Buffer.from(ASSETS[file]).toString('base64')}`;
  const view = inline('assets/mill.svg', 'image/svg+xml');
  const world = {
    version: '18.0.0',
    name: 'Old mill',
    entries: [{ id: 'hi', name: 'Hi', role: 'greeting', content: 'The sails creak.' }],
    variables: [
      { id: 'hp', name: 'HP', type: 'number', defaultValue: 30 },
      { id: 'top', name: 'Top', type: 'number', defaultValue: 60 },
      { id: 'day', name: 'Day', type: 'number', defaultValue: 2 },
      { id: 'bag', name: 'Bag', type: 'string', defaultValue: '["flour", "sack"]' },
    ],
    messageRenderer: {
      id: 'plain',
      name: 'Plain',
      tsxCode: 'export default function Message({ content }) { return <p>{content}</p>; }',
    },
    audioTracks: [
      { id: 'calm', name: 'Calm', type: 'bgm', url: inline('assets/calm.wav') },
      { id: 'danger', name: 'Danger', type: 'bgm', url: inline('assets/danger.wav') },
    ],
    bgmPlaylist: { tracks: ['calm'] },
    conditionalBGM: [
      {
        targetTrackId: 'danger',
        conditions: [{ variableId: 'hp', operator: 'lt', value: 20 }],
        fadeInDuration: 0,
      },
    ],
    components: [
      ['Life', 'stat-bar', { variableId: 'hp', secondaryVariableId: 'top', color: '#c2413b' }],
      ['Date', 'text-display', { variableId: 'day', format: 'Day {{value}}' }],
      ['Pack', 'inventory-grid', { variableId: 'bag', columns: 3, maxSlots: 3 }],
      ['View', 'image-panel', { url: view }],
    ].map(([name, type, config], order) => ({ id: name, name, type, order, config })),
  };
  await app.connect();
  await page.locator('input[type=file]').setInputFiles({
    name: 'mill.json',
    mimeType: 'application/json',
    buffer: Buffer.from(JSON.stringify(world)),
  });
  await page.getByRole('dialog').getByRole('button', { name: 'Play' }).click();
  await page.getByRole('button', { name: 'Start', exact: true }).click();
  const widget = (name: string) => page.getByRole('group', { name, exact: true });

  await hears({ calm: 0.7 });
  await app.say('I work.', 'You ache. [hp: -15] [day: +1]');
  await hears({ danger: 0.7 });
  await expect(widget('Life')).toHaveText('Life 15 / 60');
  await expect(widget('Life').locator('.meter span')).toHaveCSS(
    'background-color',
    'rgb(194, 65, 59)',
  );
  await expect(widget('Date')).toContainText('Day 3');
  await expect(widget('Pack').getByRole('listitem')).toHaveText(['flour', 'sack']);
  await shows(widget('View').locator('img'), 'assets/mill.svg');
  await app.look('widgets-yumina');
});
