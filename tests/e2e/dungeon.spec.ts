import { estimateTokens } from '../../src/lib/base/tokens';
import { expect, test } from '../support/app';
import { fixDice } from '../support/fix-dice';

const PHONE = { width: 390, height: 844 };

test.use({ viewport: PHONE, hasTouch: true, isMobile: true });

test('the dungeon is played by thumb, from the start form to an ending', async ({
  app,
  page,
  model,
}) => {
  test.slow();
  await fixDice(page);
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const atHand = page.getByRole('group', { name: 'Actions' }).getByRole('button');
  const offered = (name: string) => atHand.and(button(name));
  const ending = page.getByRole('heading', { name: /Nothing Left Behind|Handed In|Six O’Clock/ });
  const isOpen = async (name: string) => !(await ending.isVisible()) && offered(name).isVisible();
  const newest = app.story.getByRole('article').last();

  /** A button brings a narration, in one call, and leaves the story its room. */
  async function tap(name: string, target = offered(name)) {
    if (await ending.isVisible()) return;
    const asked = model.requests.length;
    const prose = `Somewhere a tap drips, and that makes ${asked + 1}. Dust turns over in the lamplight.`;
    model.will(prose);
    await target.tap();
    await expect(newest).toContainText(prose);
    await expect(button('Send')).toBeVisible();
    expect(model.requests).toHaveLength(asked + 1);
    if (await ending.isVisible()) return;
    const story = await app.story.boundingBox();
    expect(story.height / PHONE.height, `after ${name}`).toBeGreaterThanOrEqual(0.65);
    const boxes = await atHand.evaluateAll((all) =>
      all.map((each) => each.getBoundingClientRect().toJSON()),
    );
    for (const { top, right } of boxes) {
      expect(Math.abs(top - boxes[0].top), `one row after ${name}`).toBeLessThan(20);
      expect(right, `in view after ${name}`).toBeLessThanOrEqual(PHONE.width);
    }
  }

  async function keepAt(name: string) {
    while (await isOpen(name)) await tap((await offered('Tea').isVisible()) ? 'Tea' : name);
  }

  await app.connect();
  await expect(page.getByRole('link', { name: /^Play / }).first()).toHaveAccessibleName(
    'Play Lost Property',
  );
  await page.getByRole('link', { name: 'Play Lost Property' }).tap();
  await page.getByRole('textbox', { name: 'Description of the article lost' }).fill('Wren');
  await page.getByText('Night nurse').tap();
  for (const stat of ['Manners', 'Manners', 'Manners', 'Wits']) await button(`More ${stat}`).tap();
  await app.expectAccessible();
  await page.reload();
  await expect(page.getByRole('radio', { name: /Night nurse/ })).toBeChecked();
  await button('Begin').tap();
  await expect(app.story).toContainText(/night nurse[^]*Wren/);

  await tap('Go down');
  await expect(newest).toContainText(/I go down the stairs[^]*Go: umbrellas[^]*Minutes/);
  await expect(page.getByRole('banner')).toContainText('I go down the stairs');
  await expect(offered('Soothe')).toHaveAccessibleDescription('70% chance');
  await app.look('dungeon-fight');
  await keepAt('Soothe');
  await tap('Gloves');
  await keepAt('Soothe');
  await keepAt('Search');
  await tap('Waiting');
  await keepAt('Ask her');
  await tap('Stall');

  // The referee has the most to read at the stall.
  model.will('Five hats nod. '.repeat(40));
  await button('Status').tap();
  await app.look('dungeon-panel');
  await button('Haggle').tap();
  await expect(newest).toContainText('Five hats nod.');
  await expect(button('Send')).toBeVisible();
  model.will('{"attempts":[{"action":"buy","item":"ticket"}]}', '"Not for that, my lamb."');
  await app.say('A second ticket, on account.');
  await expect(newest).toContainText('Refused. No credit.');
  const referee = model.requests.at(-2).messages.map(({ content }) => content);
  expect(referee[0]).toContain('You are the referee');
  expect(estimateTokens(referee.join('\n'))).toBeLessThan(1000);

  expect(referee.at(-1)).toContain('waiting, keys, tempers. Back is waiting.');

  await tap('Tempers');
  await keepAt('Soothe');
  await tap('Ledgers');
  await keepAt('Search');
  while (await isOpen('Try lock')) {
    await offered('Try lock').tap();
    await tap('Pick', page.getByRole('dialog').getByRole('button', { name: /Pick/ }));
  }
  await tap('Strongroom');
  await keepAt('Soothe');
  await tap('Lift');
  await tap('Claim both');

  // The dice decide which ending it is. Any is told, and kept.
  const name = (await ending.textContent()).trim();
  expect(model.lastPrompt).toContain(`This ends the story: “${name}”`);
  await expect(atHand).toHaveCount(0);
  await expect(page.getByRole('banner')).toContainText(`Ended: ${name}`);

  await app.go('#/world/lost-property');
  await expect(page.getByRole('main')).toContainText(name);
  await expect(page.getByRole('main')).not.toContainText('The New Keeper');
});
