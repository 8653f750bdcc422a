import type { Locator } from '@playwright/test';
import { expect, test, type App } from '../support/app';
import { screenOf, toastsOf } from './world-code/support';

const PHONE = { width: 390, height: 844 };
test.use({ viewport: PHONE });

async function begin(app: App, name: string) {
  await app.connect();
  await app.page.getByRole('link', { name: `Play ${name}` }).click();
  await expect(app.page).toHaveURL(/#\/play\//);
}

const button = (app: App, name: string) => app.page.getByRole('button', { name, exact: true });

/** Presses a button that takes a turn, and waits until the reply has been applied. */
async function choose(app: App, name: string, reply: string) {
  const asked = app.model.requests.length;
  app.model.will(reply);
  await button(app, name).click();
  await expect.poll(() => app.model.requests.length).toBeGreaterThan(asked);
  await expect(button(app, 'Send')).toBeVisible();
}

const reading = (...attempts: object[]) => JSON.stringify({ attempts });

/** Plays a turn in words, which the referee reads as these attempts. */
async function say(app: App, words: string, reply: string, ...attempts: object[]) {
  app.model.will(reading(...attempts));
  await app.say(words, reply);
}

const boxesOf = (all: Locator) =>
  all.evaluateAll((elements) => elements.map((each) => each.getBoundingClientRect().toJSON()));

function expectOneLine(boxes: DOMRect[]) {
  const lowestTop = Math.max(...boxes.map(({ top }) => top));
  expect(boxes.filter(({ bottom }) => bottom <= lowestTop)).toEqual([]);
}

/** The story has 65% of the screen, under one line of status and above one row of actions. */
async function expectRoomToRead({ page, story: standard }: App, story = standard) {
  const { height = 0 } = (await story.boundingBox()) ?? {};
  expect.soft(height / PHONE.height).toBeGreaterThanOrEqual(0.65);

  const status = await boxesOf(page.locator('button:has(> .cell) > .cell'));
  if (story === standard) expect(status).not.toEqual([]);
  expectOneLine(status);
  const actions = await boxesOf(page.getByRole('group', { name: 'Actions' }).getByRole('button'));
  expectOneLine(actions);
  const whole = actions.length > 3 ? status : [...status, ...actions];
  expect(whole.filter(({ left, right }) => left < 0 || right > PHONE.width)).toEqual([]);
}

test('the ice crosses the desert and goes to the children', async ({ app, page }) => {
  // A story's seed is a random id. Counted ids give the same weather every time.
  await page.addInitScript(() => {
    let count = 0;
    crypto.getRandomValues = (words) => words.fill(++count);
  });
  await begin(app, 'Two Hundred Pounds of Winter');
  await expect(app.story).toContainText('There is an oak leaf inside it.');
  await expectRoomToRead(app);
  await app.look('winter-opening');

  await choose(app, 'Walk on', 'The road climbs past a piano, lying on its back in the sand.');
  await button(app, 'Status').click();
  await button(app, 'barley').click();
  await expect(button(app, 'barley')).toBeHidden();
  await app.look('winter-status');
  await button(app, 'Close').click();

  // Forced marches keep the journey to 24 watches.
  for (let watch = 2; watch <= 24; watch++) {
    const isNoon = watch % 4 === 0 && watch < 24;
    const pace = isNoon ? 'Lie up' : watch < 24 ? 'Push hard' : 'Walk on';
    if (pace === 'Push hard' && watch > 5 && watch < 20 && watch % 4 !== 1)
      await button(app, 'Water Bishop').click();
    if (watch % 10 === 0) await button(app, 'Drink').click();
    const prose = 'You pick out his hooves. Bishop looks at the horizon as if it were heresy.';
    await choose(app, pace, `${prose} [mule: +5]`);
    if (watch !== 14) continue;
    expect(app.model.lastPrompt).toContain('salt flat');
    await expect(button(app, 'Risk the salt flat')).toHaveAccessibleDescription(/\d+% chance/);
    await expectRoomToRead(app);
    await app.look('winter-road');
  }

  await say(app, 'I look for a door.', 'Uphill, paper lanterns. Downhill, one lamp.');
  expect(app.model.lastPrompt).toContain('Each door needs fifty pounds');
  await expectRoomToRead(app);
  await choose(app, 'Take it to the children', 'Sister Amparo holds the door.');
  expect(app.model.lastPrompt).toContain('This ends the story');
  await expect(app.story).toContainText('Nineteen Children');
  await app.look('winter-ending');
});

test('three speakers are won over, and come to supper', async ({ app, page }) => {
  const trust = { Brede: 30, Tuva: 20, Osk: 20 };
  const secrets = { Brede: 'She forged', Tuva: 'drowned before he knew', Osk: 'Osk sent him' };
  const words = { Brede: 'ulla', Tuva: 'pirri', Osk: 'hald' };
  const narratorPrompt = () => JSON.stringify(app.model.requests.at(-2));
  // Each reply is queued, so the calls left to answer are Precise tracking's.
  app.model.fallback = (body) => {
    const quote = /Not good|like a drain|Once/.exec(
      JSON.stringify(body).split('<narration>').at(-1) ?? '',
    )?.[0];
    return JSON.stringify(
      Object.fromEntries(Object.entries(trust).map(([id, value]) => [id, { quote, value }])),
    );
  };
  await begin(app, 'A Word for We');
  await expect(app.story).toContainText('Which floor?');
  await expectRoomToRead(app);
  await app.look('we-opening');

  for (const name of ['Brede', 'Tuva', 'Osk'] as const) {
    const word = JSON.stringify({ name: words[name], meaning: 'It would take too long to say.' });
    await choose(
      app,
      `Visit ${name}`,
      `[speaker: ${name}] "${words[name]}. No, again. You sound like a drain." [words: push ${word}]`,
    );
    expect(narratorPrompt()).not.toContain(secrets[name]);
    while (trust[name] < 70) {
      trust[name] += 8;
      await say(app, 'I try again.', `[speaker: ${name}] "Better. Not good, but better."`);
    }
    await say(app, 'Come to supper.', `[speaker: ${name}] "Once." [${name}_comes: set true]`);
    expect(narratorPrompt()).toContain(secrets[name]);
    await expectRoomToRead(app);
    if (name === 'Tuva') await app.look('we-visit');
  }

  await button(app, 'Status').click();
  await expect(page.getByRole('dialog')).toContainText('3 of 3');
  await app.look('we-status');
  await button(app, 'Close').click();
  await button(app, 'Supper tonight').click();
  for (const said of ['I pour.', 'I wait.', 'I translate.', 'I clear the plates.'])
    await say(app, said, 'Somebody passes the salt.');
  await expect(app.story).toContainText('the timetable has broken down');
  await app.look('we-ending');
});

test('the mystery is solved through its own casebook', async ({ app, page }) => {
  const screen = screenOf(page);
  const press = (name: string) => screen.getByRole('button', { name }).click();
  await begin(app, 'Not a Drop Spilled');
  await button(app, 'Start').click();
  const story = screen.getByRole('region', { name: 'Story' });
  await expect(story).toContainText('Not a drop spilled.');
  await expectRoomToRead(app, story);
  await app.look('drop-opening');

  await test.step('words are ruled on, and a false telling is shown', async () => {
    const untrue = 'The lock is Swiss. [patience: +1] [minutes_left: +30]';
    const attempts = [{ action: 'go', params: { place: 'office' } }, { action: 'attempt' }];
    app.model.will(reading(...attempts), untrue, untrue);
    await screen.getByRole('textbox').pressSequentially('I force the office door.');
    await press('Send');
    await expect(story.getByRole('list', { name: 'Rulings' })).toContainText(
      /Go: office.*Refused\. The door is too good to force/,
    );
    await expect(button(app, 'Retell')).toBeVisible();
    await app.look('drop-refused');
    await press('Read it another way');
    app.model.will('You think better of it.');
    await button(app, 'No action').click();
    await expect(story).toContainText('You think better of it.');
    await expect(story.getByRole('list', { name: 'Rulings' })).toBeHidden();
  });

  const finds = {
    Fountain: 'dry_stone',
    'Winch house': 'turning_log',
    Switchboard: 'last_call',
    Baths: 'drowned_watch',
    'Breakfast room': 'moonlight',
    'Top floor': 'changed_rooms',
    Office: 'oculist',
  };
  for (const [i, [place, clue]] of Object.entries(finds).entries()) {
    app.model.will(`You notice what the police did not. [${clue}: set true]`);
    await press('Map');
    if (place === 'Top floor') await app.look('drop-map');
    await press(place);
    await expect(screen.getByRole('button', { name: `Clues ${i + 1}/8` })).toBeVisible();
  }
  await press('Clues');
  await expect(screen.getByRole('region', { name: 'Clues' })).toContainText('Felix slept in 52');
  await app.look('drop-clues');

  async function accuseWrongly() {
    app.model.will('"At four?" says Kroll, and goes on chewing.');
    await press('Accuse');
    await expect(screen.getByText('Tries left: 3')).toBeVisible();
    await press('Miss Oake');
    await press('Put it to Kroll');
    await expect(story).toContainText(/Put it to Kroll: Oake, four.*goes on chewing/s);
    await expect(story).toContainText(/patience 3 → 2/);
  }
  await accuseWrongly();
  expect(app.model.lastPrompt).not.toContain('She has been blind');
  // One Undo takes back the words, the reply and the try that it cost.
  await press('Undo');
  await expect(story).not.toContainText(/Put it to Kroll|I send for Kroll/);
  await accuseWrongly();

  app.model.will('"Sit where I can hear you," says Miss Oake.');
  await press('Accuse');
  await expect(screen.getByText('Tries left: 2')).toBeVisible();
  await screen.getByRole('slider', { name: 'Turn the hotel' }).press('ArrowLeft');
  await expect(screen.getByText('room 53 is over the fountain')).toBeVisible();
  await press('Miss Oake');
  await app.look('drop-accuse');
  await press('Put it to Kroll');
  await expect(screen.getByText('Sit where I can hear you')).toBeVisible();
  expect(app.model.lastPrompt).toContain('She has been blind');

  // Notices are docked under a world's own screen until they pass.
  await expect(toastsOf(page).getByRole('button')).toHaveCount(0, { timeout: 30_000 });
  await expectRoomToRead(app, story);

  app.model.will('The water finds the edge of the cloth.');
  await press('Spill the glass');
  await expect(story).toContainText('the edge of the cloth');
  expect(app.model.lastPrompt).toContain('This ends the story');
  await expect(page.getByText('Every February she sends you a glass')).toBeVisible();
  await app.look('drop-ending');
});

test('the ferry crosses the river with a friend aboard', async ({ app }) => {
  let trust = 30;
  // The calls that are not queued are Precise tracking's, and the closing.
  app.model.fallback = (body) =>
    JSON.stringify(body).includes('no true quote')
      ? JSON.stringify({ trust: { quote: 'She hums', value: (trust += 5) } })
      : 'The keel touches mud.';
  await begin(app, 'The Night Ferry');
  await say(app, 'I top up the lamp.', 'She hums. [crossing: +10]', { action: 'refill' });
  await expect(button(app, 'Refill the lamp')).toHaveAccessibleDescription(/oil is gone/);
  await expectRoomToRead(app);
  await app.look('ferry-river');
  for (let stroke = 1; stroke <= 6; stroke++)
    await say(app, 'I row, and I sing.', 'She hums the low part. [crossing: +15]');
  await expect(app.story).toContainText(/The keel touches mud.*The Bell of Sennford/s);
  await app.look('ferry-ending');
});
