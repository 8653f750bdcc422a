// Retakes the pictures in docs/screenshots from the built app.
import { expect, test } from '../support/app';
import { fixDice } from '../support/fix-dice';

test.use({ viewport: { width: 1280, height: 720 }, reducedMotion: 'reduce' });

test('a boast meets the dice', async ({ app, page, model }) => {
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  await fixDice(page);
  await app.connect();
  await page.getByRole('link', { name: 'Play Lost Property' }).click();
  await page.getByText('Night nurse').click();
  for (const stat of ['Manners', 'Manners', 'Manners', 'Wits'])
    await button(`More ${stat}`).click();
  await button('Begin').click();
  model.will(
    'Forty thousand umbrellas hang from the vault, dripping. An old bull with a malacca handle lets go, and opens, and the rest come down after him.',
  );
  await page.getByRole('group', { name: 'Actions' }).getByText('Go down').click();
  await expect(app.story).toContainText('the rest come down after him');
  await expect(button('Send')).toBeVisible();

  model.will('{"attempts": [{"action": "strike"}, {"action": "go", "to": "gloves"}]}');
  await app.say(
    'With one mighty blow I scatter the whole flock, and stroll on into the next room.',
    `It is a good blow, and it would have told, had the old bull not folded himself up to let it by. He opens again in your face. Something with a duck’s head raps you on the ear, twice, like a man calling a meeting to order.

The door to the next room is eleven feet away. It might as well be in Carlisle.`,
  );
  await expect(app.story).toContainText(/failed[^]*Refused[^]*Carlisle/);
  await page.mouse.move(0, 0);
  await page.screenshot({ path: 'docs/screenshots/play.png' });
});
