import { expect, test } from '../../support/app';
import { tone } from '../../support/media';
import { listen } from './listen';

const WORLD = `
taleloom: 1
name: Bells
openings: [{ text: "The tide turns. [audio: bell play]" }]
variables: { health: { type: number, start: 50 } }
audio:
  tracks:
    - { id: calm, file: assets/calm.wav }
    - { id: danger, file: assets/danger.wav, model: false }
    - { id: waltz, file: assets/waltz.wav, model: false }
    - { id: dirge, file: assets/dirge.wav, loop: false }
    - { id: rain, kind: ambience, file: assets/rain.wav, note: When it pours }
    - { id: bell, kind: effect, file: assets/bell.wav }
  playlist: { tracks: [calm] }
  music:
    - { track: danger, if: health < 20, fade: 0, priority: 1 }
    - { track: waltz, playerSays: [dance], fade: 0 }
`;
const PITCHES = { calm: 200, danger: 400, waltz: 600, rain: 800, bell: 1000, dirge: 1200 };
const BELL_SECONDS = 0.3;
const SECONDS: Record<string, number> = { bell: BELL_SECONDS, dirge: 60 };
const ASSETS = Object.fromEntries(
  Object.entries(PITCHES).map(([id, hertz]) => [`assets/${id}.wav`, tone(hertz, SECONDS[id] ?? 1)]),
);

test('sound follows the story through undo and reload, and effects do not replay', async ({
  app,
  page,
  model,
}) => {
  const { hears, started } = await listen(page, PITCHES);
  const bells = async () => (await started()).filter((seconds) => seconds === BELL_SECONDS).length;
  const press = (name: string) => page.getByRole('button', { name, exact: true }).click();
  // Playwright's own scripts count as a gesture, so here only a press does.
  await page.addInitScript(() => {
    const activation = { hasBeenActive: false };
    Object.defineProperty(navigator, 'userActivation', { value: activation });
    addEventListener('pointerdown', () => (activation.hasBeenActive = true));
  });
  await app.play(WORLD, ASSETS);
  await expect(page.getByRole('button', { name: 'Sound' })).toBeVisible();
  expect(await started()).toEqual([]);
  await app.composer.click();
  await hears({ calm: 0.7 });
  expect(await bells()).toBe(1);

  await app.say(
    'Shall we dance?',
    'It pours. [audio: rain play] [audio: bell play] [audio: danger play]',
  );
  await hears({ waltz: 0.7, rain: 0.7 });
  expect(model.lastPrompt).toContain('rain (ambience): When it pours');
  expect(model.lastPrompt).not.toMatch(/danger|waltz/);
  await app.say('We dance on.', 'You fall. [health: -40] [audio: rain stop]');
  await hears({ danger: 0.7 });
  await press('Undo');
  await hears({ waltz: 0.7, rain: 0.7 });
  expect(await bells()).toBe(2);

  await app.say('I rest.', 'A hearse goes by. [audio: dirge play]');
  await hears({ dirge: 0.7, rain: 0.7 });
  await press('Undo');
  await hears({ waltz: 0.7, rain: 0.7 });

  await press('Sound');
  await page.getByRole('slider', { name: 'Music' }).fill('0.3');
  await hears({ waltz: 0.3, rain: 0.7 });
  await app.look('sound');
  await page.getByRole('switch', { name: 'Mute' }).check();
  await hears({});

  await page.reload();
  await expect(page.getByRole('button', { name: 'Sound, muted' })).toBeVisible();
  expect(await started()).toEqual([]);
  await press('Sound, muted');
  await page.getByRole('switch', { name: 'Mute' }).uncheck();
  await hears({ waltz: 0.3, rain: 0.7 });
  await page.keyboard.press('Escape');
  await press('Undo');
  await hears({ calm: 0.3 });
  expect(await bells()).toBe(0);

  await page.getByRole('link', { name: 'Library' }).click();
  await hears({});
});
