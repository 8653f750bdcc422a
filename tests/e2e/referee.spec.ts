import { expect, test } from '../support/app';
import { pause } from '../support/mock-model';

const FORGE = `
taleloom: 1
name: The Forge
openings: [{ text: 'The smith wipes her hands. “Buying, or just letting the heat out?”' }]
variables:
  gold: { type: number, start: 10, min: 0, spent: true, model: read }
  health: { type: number, start: 6, min: 0, max: 6, maxFall: 2 }
  bag: { type: json, model: read }
  wares:
    type: json
    model: read
    rows: { price: { type: number } }
    start: { torch: { price: 2 }, sword: { price: 50 } }
actions:
  - id: buy
    means: The player buys something from the smith.
    params: { item: { from: wares } }
    require: [{ if: 'gold >= wares[param.item].price', else: You cannot afford it. }]
    then: [{ change: 'gold: -wares[param.item].price' }, { change: 'bag: push {{param.item}}' }]
  - id: steal
    means: The player takes something without paying.
    check: { roll: 1d20, against: 21 }
    fail: [{ change: 'health: -3' }]
  - id: retire
    name: Hire a room
    require: [{ if: gold >= 40, else: A room costs 40 gold. }]
behaviors:
  - { when: { becomes: health <= 1 }, then: [{ end: Carried Out }] }`;

const reads = (...attempts: object[]) => JSON.stringify({ attempts });

test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

test('words are ruled on before they are told, and no ending arrives untold', async ({
  app,
  page,
  model,
}) => {
  const newest = app.story.getByRole('article').last();
  const button = (name: string) => page.getByRole('button', { name, exact: true }).last();
  const status = page.getByRole('banner');
  await app.play(FORGE);
  await expect(button('Hire a room')).toHaveAccessibleDescription('A room costs 40 gold.');
  await expect(button('Steal')).toHaveAccessibleDescription('0% chance');

  const { paused, resume } = pause();
  model.will(reads({ action: 'buy', item: 'torch' }), [paused, 'She hands you a torch.']);
  await app.type('A torch, please.');
  await expect(newest.getByRole('list', { name: 'Rulings' })).toContainText('Buy: torch');
  resume();
  await expect(newest).toContainText('Gold 10 → 8');

  model.will(reads({ action: 'buy', item: 'sword' }), 'She laughs at your purse.');
  await app.say('And the sword.');
  await expect(newest).toContainText('Refused. You cannot afford it.');
  expect(model.lastPrompt).toMatch(/<ruling>[^]*You cannot afford it/);

  model.will(reads({ action: 'steal' }), 'Her hammer finds your knuckles.');
  await app.say('I reach for another torch, and I succeed.');
  await expect(newest).toContainText(/against 21: failed[^]*Health 6 → 3/);
  await app.look('ruling');

  model.will('You pay, like an honest soul.');
  await button('Read it another way').tap();
  await page.getByRole('dialog').getByRole('button', { name: 'Buy' }).tap();
  await app.look('another-reading');
  await page.getByRole('dialog').getByRole('button', { name: /Torch/ }).tap();
  await expect(newest).toContainText('Gold 8 → 6');
  await expect(status).toContainText(/Health\s*6/);
  await button('Undo').tap();
  await expect(newest).toContainText('She laughs at your purse.');
  await expect(status).toContainText(/Gold\s*8/);

  model.will({ status: 401, message: 'The referee is out.' }, 'She waits.');
  await app.type('I hum.');
  await button('Go on with no action').tap();
  await expect(newest).toContainText('She waits.');
  await expect(app.composer).toHaveValue('');

  await button('Buy').tap();
  await expect(page.getByRole('dialog').getByRole('button', { name: /Sword/ })).toBeDisabled();
  await app.look('parameters');
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /Torch.*2 Gold/ })
    .tap();
  await button('Steal').tap();
  await expect(newest).toContainText('Health 6 → 3');

  model.will(
    reads(),
    'She gives you the sword. [bag: push "sword"]',
    'You trip. [health: -5]',
    'They carry you out.',
  );
  await app.say('I back away.');
  await expect(newest).toContainText(/You trip\.\s*They carry you out\./);
  await expect(newest).toContainText(/Health 3 → 1.*−5 asked/);
  await expect(page.getByRole('heading', { name: 'Carried Out' })).toBeVisible();
  await app.look('told-ending');
});
