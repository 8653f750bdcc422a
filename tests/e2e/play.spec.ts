import { expect, test } from '../support/app';
import { pause } from '../support/mock-model';
import { APOTHECARY } from '../support/worlds';

test('alternatives, undo, edit, replay, branch, correction and an ending', async ({
  app,
  page,
  model,
}) => {
  const press = (name: string) => page.getByRole('button', { name, exact: true }).last().click();
  const health = page.getByRole('list', { name: 'Values' }).getByRole('listitem').first();
  const more = (turn: number, item: string) => app.choose('More', item, turn);
  await app.play(APOTHECARY);
  await press('The street');
  await expect(health).toContainText('80');
  await press('The shop');
  await expect(app.story).toContainText('Jars crowd every shelf, Player.');

  await app.say(
    'I try the cellar door.',
    'It sticks, then gives. You go down **hard**.\n[health: -5] [gold: set 12] [poisoner: set "the cook"]',
  );
  await press('Buy a tonic');
  await expect(app.story).toContainText('Gold 12 → 7');
  await app.say('I get up.', 'Your knee objects. [health: -10]');
  await expect(health).toContainText('30');
  await expect(page.locator('body')).not.toContainText('the cook');
  await app.look('play');

  await more(1, 'This turn');
  const trace = page.getByRole('tabpanel');
  await expect(trace).toContainText('The narrator wrote [health: -5]');
  await expect(trace).toContainText('the model may only read it');
  await expect(trace).toContainText('For the key “cellar”');
  await expect(trace).not.toContainText(/floods|the cook/);
  await app.look('this-turn');
  await page.getByRole('switch', { name: 'Show spoilers' }).check();
  await expect(trace).toContainText('floods at high tide');
  await trace.getByText('The exact prompt', { exact: true }).click();
  await page.setViewportSize({ width: 800, height: 800 });
  await expect(trace.getByText('Sent as system.').first()).toBeVisible();
  await page.setViewportSize({ width: 1280, height: 720 });
  await expect(trace).toContainText('the aunt → the cook');
  await page.getByRole('tab', { name: 'Status' }).click();

  await more(1, 'Edit');
  await page.getByRole('textbox', { name: 'Text' }).fill('You slip. [health: -25]');
  await press('Save');
  await expect(app.story).toContainText('You slip.');
  await expect(health).toContainText('30');
  await more(1, 'Replay from here');
  await expect(health).toContainText('Health 10');
  expect(model.requests).toHaveLength(2);
  await press('Previous reply');
  await expect(health).toContainText('30');

  await more(1, 'Branch from here');
  await expect(app.story).not.toContainText('Your knee');
  await press('Redo');
  await expect(app.story).toContainText('Gold 12 → 7');
  await app.story.getByRole('button', { name: 'Undo' }).click();
  model.will('The stairs go on. [health: -1]');
  await press('Continue');
  await expect(app.story).toContainText('The stairs go on.');

  await health.hover();
  await press('Correct Health');
  await page.getByRole('textbox', { name: 'New value' }).fill('poorly');
  await press('Save');
  await expect(page.getByRole('dialog')).toContainText('"poorly" is not a number');
  await page.getByRole('textbox', { name: 'New value' }).fill('0');
  await press('Save');
  await expect(page.getByRole('heading', { name: 'A Bitter Draught' })).toBeVisible();
  await app.look('ending');
  await press('Take it back');
  await expect(health).toContainText('19');
});

test('faults keep the player’s words and change nothing', async ({ app, page, model }) => {
  const health = page.getByRole('list', { name: 'Values' }).getByRole('listitem').first();
  await app.play(APOTHECARY);
  await app.composer.fill('にほん');
  await app.composer.dispatchEvent('keydown', { key: 'Enter', isComposing: true });
  await expect(app.composer).toHaveValue('にほん');

  model.will({ status: 401, message: 'Invalid API Key' });
  await app.type('I knock.');
  await expect(page.getByRole('alert')).toContainText('key');
  await expect(app.composer).toHaveValue('I knock.');
  await app.look('fault');
  await page.reload();
  await expect(app.composer).toHaveValue('I knock.');

  model.will({ cut: ['The door opens [health: -5] and [hea'] });
  await app.composer.press('Enter');
  await expect(app.story).toContainText('unfinished');
  await expect(app.story).not.toContainText('[hea');
  await expect(health).toContainText('45');
  model.will('a cat looks out.');
  await app.story.getByRole('button', { name: 'Continue' }).click();
  await expect(app.story).toContainText('The door opens and a cat looks out.');
  await expect(health).toContainText('40');

  model.will(['It yawns. [health: +2]', pause().paused]);
  await app.type('I wait.');
  await expect(app.story).toContainText('It yawns.');
  await page.getByRole('button', { name: 'Stop' }).click();
  await page.getByRole('button', { name: 'Accept' }).click();
  await expect(page.locator('main [aria-live=polite]')).toHaveText('It yawns. Health 40 to 42.');
  await expect(health).toContainText('42');
});

test('HTML in a world or a reply runs nothing and loads nothing', async ({ app, page, model }) => {
  const remote = `${model.url}/leak`;
  // The opening has a script, so its frame names the address, and the frame's policy refuses it.
  const askedByApp: string[] = [];
  page.on('request', (it) => it.frame() === page.mainFrame() && askedByApp.push(it.url()));
  const hostile = `<img src="${remote}" onerror="document.title='ran'"><script>document.title='ran'</script>
<div style="background:url(${remote})">kept</div>

![a map](${remote}) [here](javascript:document.title='ran') <Aria> waves.`;
  await app.play({ taleloom: 1, name: '<b>Bold</b>', openings: [{ text: hostile }] });
  await app.say('<i>me</i>', hostile);
  await expect(app.story).toContainText('<Aria> waves.');
  await expect(app.story).toContainText('<i>me</i>');
  await expect(page).toHaveTitle('<b>Bold</b> · Taleloom');
  await expect(
    app.story.locator('script, img[src], [style*="url("], a[href^=javascript]'),
  ).toHaveCount(0);
  expect(askedByApp).not.toContain(remote);
  expect(model.paths).not.toContain('/v1/leak');
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test('the keyboard closes for the reply, and the panel is a sheet', async ({
    app,
    page,
    model,
  }) => {
    await app.play(APOTHECARY);
    const { paused, resume } = pause();
    model.will(['Glass ', paused, 'chimes.']);
    await app.composer.tap();
    await app.type('I listen.');
    await expect(app.story).toContainText('Glass');
    await expect(app.composer).not.toBeFocused();
    resume();
    await expect(app.story).toContainText('Glass chimes.');
    await page.getByRole('button', { name: 'Status' }).tap();
    await expect(page.getByRole('dialog')).toContainText('rope');
    await app.look('sheet');
  });
});
