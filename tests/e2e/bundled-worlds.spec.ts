import { expect, test, type App } from '../support/app';
import { screenOf } from './world-code/support';

test.use({ viewport: { width: 390, height: 844 } });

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

test('the ice crosses the desert and goes to the children', async ({ app, page }) => {
  // A story's seed is a random id. Counted ids give the same weather every time.
  await page.addInitScript(() => {
    let count = 0;
    crypto.getRandomValues = (words) => words.fill(++count);
  });
  await begin(app, 'Two Hundred Pounds of Winter');
  await expect(app.story).toContainText('There is an oak leaf inside it.');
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
      await button(app, 'Water Bishop (6 lb)').click();
    if (watch % 10 === 0) await button(app, 'Drink (3 lb)').click();
    const prose = 'You pick out his hooves. Bishop looks at the horizon as if it were heresy.';
    await choose(app, pace, `${prose} [mule: +5]`);
    if (watch !== 14) continue;
    expect(app.model.lastPrompt).toContain('salt flat');
    await app.look('winter-road');
  }

  await app.say('I look for a door.', 'Uphill, paper lanterns. Downhill, one lamp.');
  expect(app.model.lastPrompt).toContain('Each door needs fifty pounds');
  await button(app, 'Take it to the children').click();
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
      await app.say('I try again.', `[speaker: ${name}] "Better. Not good, but better."`);
    }
    await app.say('Come to supper.', `[speaker: ${name}] "Once." [${name}_comes: set true]`);
    expect(narratorPrompt()).toContain(secrets[name]);
    if (name === 'Tuva') await app.look('we-visit');
  }

  await button(app, 'Status').click();
  await expect(page.getByRole('dialog')).toContainText('3 of 3');
  await app.look('we-status');
  await button(app, 'Close').click();
  await button(app, 'Hold the supper tonight').click();
  for (const said of ['I pour.', 'I wait.', 'I translate.', 'I clear the plates.'])
    await app.say(said, 'Somebody passes the salt.');
  await expect(app.story).toContainText('the timetable has broken down');
  await app.look('we-ending');
});

test('the mystery is solved through its own casebook', async ({ app, page }) => {
  const screen = screenOf(page);
  const press = (name: string) => screen.getByRole('button', { name }).click();
  await begin(app, 'Not a Drop Spilled');
  await button(app, 'Start').click();
  await expect(screen.getByRole('region', { name: 'Story' })).toContainText('Not a drop spilled.');
  await app.look('drop-opening');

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

  app.model.will('"At four?" says Kroll, and goes on chewing.');
  await press('Accuse');
  await press('Miss Oake');
  await press('Put it to Kroll');
  await expect(screen.getByText('goes on chewing')).toBeVisible();
  expect(app.model.lastPrompt).not.toContain('She has been blind');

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

  await press('Spill the glass');
  await expect(page.getByText('Every February she sends you a glass')).toBeVisible();
  await app.look('drop-ending');
});

test('the ferry crosses the river with a friend aboard', async ({ app }) => {
  app.model.fallback = () => JSON.stringify({ trust: 60 });
  await begin(app, 'The Night Ferry');
  for (let stroke = 1; stroke <= 7; stroke++) {
    await app.say('I row, and I sing.', 'She hums the low part. [crossing: +15]');
  }
  await expect(app.story).toContainText('The Bell of Sennford');
  await app.look('ferry-ending');
});
