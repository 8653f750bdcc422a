import { expect, test } from '../../support/app';
import { ASSETS } from './world';

const WORLD = `
taleloom: 1
name: The Undercroft
questions:
  - { id: who, type: text, name: What do they call you?, variable: hero.name }
  - id: calling
    type: choice
    variable: hero.calling
    name: Where are you from?
    options:
      - { value: shore-folk, description: Salt in the blood., picture: assets/shore.svg }
      - { value: miller, description: Strong and in debt., picture: assets/mill.svg, set: { gold: 12 } }
  - { id: kit, type: choice, name: What did you bring?, variable: kit, picks: 2, options: [{ value: rope, icon: 🪢 }, { value: chalk, icon: 🖍️ }, { value: flint, icon: 🔥 }] }
  - { id: talents, type: points, name: Your talents, description: They are added to your rolls., variables: [hero.might, hero.wits], budget: 3 }
  - { id: luck, type: roll, name: Your luck, variables: luck, roll: 3d6, rerolls: 1 }
openings: [{ text: 'The stair goes down, {{hero.name}}. You have {{kit}}.' }]
variables:
  room: { type: string, options: [stair, great-hall, well, crypt, vault], model: read }
  gold: { type: number, start: 3, min: 0, spent: true, model: read }
  luck: { type: number }
  kit: { type: json }
  hero:
    type: json
    fields:
      name: { type: string, start: Nobody }
      calling: { type: string, options: [shore-folk, miller] }
      might: { type: number, start: 1, min: 0, max: 3, description: Doors and blows. }
      wits: { type: number, start: 1, min: 0, max: 3, description: Locks and lies. }
  foes:
    type: json
    show: it.at == room
    rows:
      hp: { type: number, start: 3, min: 0, max: it.most }
      most: { type: number, start: 6 }
      icon: { type: string }
      at: { type: string, player: hidden, start: stair }
      mood: { type: string, options: [wary, angry] }
      weakness: { type: string, player: hidden, start: cheese }
      down: { type: boolean, formula: it.hp == 0 }
    start: { rat: { icon: 🐀 }, bat: { name: Blind bat, icon: 🦇, hp: 5 }, lich: { at: crypt } }
  wares:
    type: json
    rows: { price: { type: number }, icon: { type: string }, description: { type: string } }
    start: { torch: { price: 4, icon: 🔦, description: Burns for an hour. }, sword: { price: 30, icon: 🗡️ } }
  bag:
    type: json
    rows: { qty: { type: number, start: 1 }, icon: { type: string } }
    start: { bread: { qty: 2, icon: 🍞 }, torch: { qty: 0, icon: 🔦 } }
  rooms:
    type: json
    rows: { exits: { type: json }, found: { type: boolean } }
    start:
      stair: { exits: { south: great-hall }, found: true }
      great-hall: { exits: { north: stair, east: well, west: crypt } }
      well: { exits: { west: great-hall, south: vault } }
      crypt: { exits: { east: great-hall } }
      vault: { exits: { north: well } }
actions:
  - { id: buy, hidden: true, params: { item: { from: wares } } }
  - { id: go, hidden: true, params: { to: { from: 'rooms[room].exits' } } }
behaviors:
  - { when: { action: buy }, then: [change: 'gold: -wares[param.item].price', change: 'bag[param.item].qty: +1'] }
  - { when: { action: go }, then: [change: 'room: set {{= rooms[room].exits[param.to]}}', change: 'rooms[room].found: set true'] }
`;

test('a start form makes a character, and rows show and answer with no set-up', async ({
  app,
  page,
}) => {
  await app.play(WORLD, ASSETS);
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const values = page.getByRole('list', { name: 'Values' });

  await page.getByRole('textbox', { name: 'What do they call you?' }).fill('Wren');
  await page.getByRole('radio', { name: 'Miller' }).check();
  for (const name of ['Rope', 'Flint']) await page.getByRole('checkbox', { name }).check();
  await expect(page.getByRole('checkbox', { name: 'Chalk' })).toBeDisabled();
  await page.getByRole('heading', { name: 'The Undercroft' }).last().scrollIntoViewIfNeeded();
  await app.look('form');
  for (const name of ['Might', 'Might', 'Wits']) await button(`More ${name}`).click();
  await expect(button('More Wits')).toBeDisabled();
  await button('Roll again (1 left)').click();
  const luck = await page.getByRole('form').getByRole('definition').innerText();
  await button('Begin').focus();
  await app.look('form-end');
  await button('Begin').click();

  await expect(app.story).toContainText('The stair goes down, Wren. You have rope, flint.');
  await app.say('I strike.', 'It drops. [foes: merge {"Rat": {"hp": 0}}]');
  await expect(app.story.getByRole('list', { name: 'Changes' })).toContainText(/Rat: hp\s*3 → 0/);
  await page.reload();
  await expect(values).toContainText(new RegExp(`Luck\\s*${luck}`));
  await expect(values).toContainText(/Might\s*3\s\/\s3/);
  await expect(values).not.toContainText(/lich|cheese|crypt|hall/i);

  await button('Buy: Torch').click();
  await expect(values).toContainText(/Gold\s*8/);
  await app.look('rows');

  await button('Correct Foes').click();
  const dialog = page.getByRole('dialog', { name: 'Correct Foes' });
  await dialog.getByLabel('Which one').selectOption('Blind bat');
  await dialog.getByLabel('Hp').fill('plenty');
  await button('Save').click();
  await expect(dialog.getByRole('alert')).toContainText('is not a number');
  await expect(dialog.getByLabel('Weakness')).toHaveCount(0);
  await app.expectAccessible();
  await dialog.getByLabel('Hp').fill('2');
  await button('Save').click();
  await expect(app.story).toContainText(/Blind bat: hp\s*5 → 2/);

  await page.setViewportSize({ width: 390, height: 844 });
  await button('Status').click();
  await button('Unexplored').click();
  await expect(values.locator('[aria-current]')).toHaveText('Great hall');
  await expect(button('Unexplored')).toHaveCount(2);
  await expect(values).not.toContainText('Blind bat');
  await button('Stair').scrollIntoViewIfNeeded();
  await app.look('rows-map');
});
