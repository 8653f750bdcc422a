// Retakes the pictures in docs/screenshots from the built app.
import { expect, test } from '../support/app';

test.use({ viewport: { width: 1280, height: 720 }, reducedMotion: 'reduce' });

test('a story in play', async ({ app, page }) => {
  await app.connect();
  await page.getByRole('link', { name: 'Play Two Hundred Pounds of Winter' }).click();
  app.model.will('{"attempts": []}');
  await app.say(
    'I take Bishop’s halter and start up the road.',
    'The port goes out behind you, lamp by lamp. Bishop leans into the collar and settles to the pace that he means to keep.',
  );
  app.model.will('{"attempts": []}');
  await app.say(
    'A boy by the road is staring at the wet canvas. I chip off a piece for him.',
    `He holds it as if it were a bird. Then he yelps and swaps hands.

"It *bites*," he says, delighted, and runs for the hut. His grandmother comes back in his place. She looks at your cart, and at the dotted line it has left down the hill, and she pulls the fleece off her own shoulders.

"Wool keeps out heat as well as cold," she says. "Nobody believes it."
[ice: -2] [pack: push "fleece"]`,
  );
  await expect(app.story).toContainText('Nobody believes it');
  await page.mouse.move(0, 0);
  await page.screenshot({ path: 'docs/screenshots/play.png' });
});
