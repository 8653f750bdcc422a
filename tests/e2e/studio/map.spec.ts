import { expect, test } from '../../support/app';
import { EditorPage } from './editor-page';

const HUT = `
taleloom: 1
name: The Hut
openings: [{ name: The hut, text: The light is going. }]
entries:
  - { name: Narrator, text: Tell a survival story. }
  - { name: The bus, keys: [bus], text: The wreck holds two blankets. }
  - { name: Freezing, if: warmth <= 25, text: The player is dangerously cold. }
variables:
  health: { type: number, start: 100, min: 0, max: 100, behaviorRules: A cut is -5. }
  warmth: { type: number, start: 60, min: 0, max: 100, behaviorRules: A blanket is +10. }
  wood: { type: number, start: 3, min: 0, max: 10, behaviorRules: An armful is +1. }
behaviors:
  - { name: The cold creeps in, when: turn, then: [change: 'warmth: -5'] }
  - name: Feed the stove
    when: { action: feed-stove }
    if: wood >= 1
    then: [change: 'wood: -1', change: 'warmth: +25']
  - { name: Frostbite, when: turn, if: warmth <= 0, then: [change: 'health: -20'] }
  - { name: Death, when: { becomes: health <= 0 }, then: [end: Found in spring] }
  - { name: Rescue, when: { atTurn: 25 }, if: health > 0, then: [end: The road is open] }
`;

test('the map shows what reads and writes what, lights what fired, and opens and adds items', async ({
  app,
  page,
}) => {
  const studio = await EditorPage.open(app, HUT);
  const { editor, dialog } = studio;
  const picture = editor.getByRole('group', { name: 'Items with arrows' });
  const lit = editor.getByRole('button', { name: /, (fired|sent|changed)$/ });

  await studio.show('Map');
  await expect(picture.getByRole('button')).toHaveCount(9);
  await expect(picture.locator('[marker-end]')).toHaveCount(9);
  await expect(studio.button('Feed the stove behavior')).toHaveAccessibleDescription(
    /Reads Wood\. Writes Wood, Warmth\./,
  );
  await expect(lit).toHaveCount(0);

  await studio.play('I search the bus.', 'You find a blanket.');
  await expect(lit).toHaveText([
    /The cold creeps in.*fired/s,
    /Warmth.*changed/s,
    /The bus.*sent/s,
  ]);
  await app.look('map');

  await studio.button('Frostbite behavior').click();
  await expect(studio.field('Trigger')).toHaveValue('turn');
  await studio.show('Map');
  await studio.button('New behavior').click();
  await studio.field('Name', dialog).fill('Mending');
  await page.keyboard.press('Enter');
  await studio.button('Add effect').click();
  await studio.show('Map');
  await expect(studio.button('Mending behavior', picture)).toHaveAccessibleDescription(
    /Writes Health\./,
  );
});

test('one of 10,000 entries is found, edited and seen on the map', async ({ app, page }) => {
  const entries = Array.from({ length: 10_000 }, (_, i) => ({
    name: `Village ${i}`,
    keys: [`hamlet${i}x`],
    text: `The people of village ${i} keep bees and grudges. `.repeat(4),
    ...(i % 5 === 2 && { if: `fame > ${i % 90}` }),
  }));
  const fame = { type: 'number', min: 0, max: 100, behaviorRules: 'A deed is +5.' };
  const studio = await EditorPage.open(app, {
    taleloom: 1,
    name: 'Atlas',
    entries,
    variables: { fame },
  });
  const { editor, outline } = studio;
  const search = outline.getByLabel('Search the world');
  expect(await outline.getByRole('button').count()).toBeLessThan(60);

  await search.fill('hamlet7777x');
  await expect(outline.getByRole('status')).toHaveText('1 match');
  await studio.show('Village 7777');
  await studio.field('Text').clear();
  await studio.field('Text').pressSequentially('A drowned bell.');
  await studio.saved();

  await page.reload();
  await search.fill('drowned bell');
  await studio.show('Village 7777');
  await expect(studio.field('Text')).toHaveValue('A drowned bell.');

  await search.clear();
  await studio.show('Map');
  const picture = editor.getByRole('group', { name: 'Items with arrows' });
  await expect(editor.getByRole('status')).toContainText('the 60 items nearest to Village 7777');
  await expect(picture.getByRole('button')).toHaveCount(60);
  await studio.field('Find on the map').fill('Village 9002');
  await expect(studio.button('Village 9002 entry', picture)).toBeInViewport();
  await app.look('large');
});
