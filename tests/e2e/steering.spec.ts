import { expect, test } from '../support/app';
import { dumpDatabase } from '../support/database';
import { pause } from '../support/mock-model';
import { APOTHECARY } from '../support/worlds';

const PARAGRAPHS = Array.from(
  { length: 30 },
  (_, i) => `Paragraph ${i + 1}. “Mind the jars,” she says, and the shelves lean in to listen.\n\n`,
);

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test('the player’s tools steer the narrator, and cost no turn', async ({ app, page, model }) => {
    const button = (name: string | RegExp) =>
      page.getByRole('button', { name, exact: true }).last();
    await app.play(APOTHECARY);
    await app.say('I sit down.', 'A bench creaks.');

    model.will('A tonic, mostly.');
    await app.type('(OOC: what does she sell?)');
    await expect(page.getByRole('region', { name: 'Out of character' })).toContainText(
      'A tonic, mostly.',
    );
    await expect(app.composer).toHaveValue('');
    await app.look('ask');
    await button('Keep as author’s note').tap();
    await button('Close').tap();
    await expect(page.getByRole('banner')).toContainText('Turn 1');

    await app.composer.fill('my own words');
    model.will(
      '1. I buy a tonic.\n2. I try the cellar.\n3. I leave.',
      'I ease the cellar door open.',
    );
    await app.choose('Tools', 'Suggestions');
    await expect(button('I leave.')).toBeVisible();
    await app.look('suggestions');
    await button('I try the cellar.').tap();
    await app.choose('Tools', 'Write for me');
    await expect(app.composer).toHaveValue('I ease the cellar door open.');
    await page.reload();
    await button(/Bring back “my own words”/).tap();
    await expect(app.composer).toHaveValue(/^my own words/);

    await app.choose('Tools', 'Short replies');
    await app.choose('More', 'Regenerate with a hint');
    await page.getByRole('textbox', { name: 'Regenerate with a hint' }).fill('Make her furious');
    await app.look('hint');
    model.will('She slams a jar down.');
    await page
      .getByRole('region', { name: 'Regenerate with a hint' })
      .getByRole('button', { name: 'Regenerate' })
      .tap();
    await expect(app.story).toContainText('She slams a jar down.');
    expect(model.lastPrompt).toMatch(
      /I sit down[^]*what does she sell[^]*short[^]*Make her furious/,
    );

    const newest = app.story.getByRole('article').last();
    const swipe = async (from: number, to: number) => {
      const touches = (clientX: number) => [{ identifier: 0, clientX, clientY: 300 }];
      await newest.dispatchEvent('touchstart', { touches: touches(from) });
      await newest.dispatchEvent('touchend', { changedTouches: touches(to) });
    };
    for (const [from, to, shown] of [
      [60, 300, '1 / 2'],
      [300, 60, '2 / 2'],
    ] as const)
      await expect(async () => {
        await swipe(from, to);
        await expect(newest).toContainText(shown, { timeout: 1000 });
      }).toPass();

    await app.choose('Tools', 'Author’s note');
    await expect(page.getByRole('textbox', { name: 'Author’s note' })).toBeFocused();
    await page.keyboard.type(' Rain.');
    await button('Close').tap();

    await app.choose('Your message', 'Edit');
    await page.getByRole('textbox', { name: 'Your words' }).fill('*I stand.*');
    await expect
      .poll(async () => JSON.stringify((await dumpDatabase(page)).drafts))
      .toContain('I stand.');
    await page.reload();
    await expect(page.getByRole('textbox', { name: 'Your words' })).toHaveValue('*I stand.*');
    await app.look('edit-in-place');
    await button('Save').tap();
    await app.choose('More', 'Hide from the narrator');
    await app.choose('More', 'Bookmark');
    model.will('Dust settles.');
    await app.choose('Tools', 'Go on');
    await expect(app.story).toContainText('Dust settles.');
    expect(model.lastPrompt).toMatch(/\*I stand\.\*[^]*what does she sell.* Rain\./);
    await expect(app.story.locator('.said em')).toHaveText('I stand.');
    expect(model.lastPrompt).not.toMatch(/slams|furious/);
    await button('More').tap();
    await app.look('message-menu');
    await page.keyboard.press('Escape');

    await app.choose('Story menu', 'Branches and bookmarks');
    await app.look('branches');
    await page
      .getByRole('dialog')
      .getByRole('button', { name: /A bench creaks/ })
      .tap();
    await expect(app.story).not.toContainText('Dust settles.');
    await app.choose('More', 'New story from here');
    await expect(page.getByRole('banner')).toContainText('from turn 1');
    await expect(app.story).toContainText('A bench creaks.');
  });

  test('a long reply is read from its first line, and the story reopens where it was left', async ({
    app,
    page,
    model,
  }) => {
    await page.addInitScript(() => {
      const spoken: string[] = Object.assign(window, { spoken: [] }).spoken;
      const voices = [
        { voiceURI: 'far', localService: false, lang: 'en' },
        { voiceURI: 'near', localService: true, lang: 'en' },
      ];
      Object.assign(window, {
        SpeechSynthesisUtterance: class {
          constructor(public text: string) {}
        },
      });
      Object.assign(speechSynthesis, {
        getVoices: () => voices,
        speak: ({ text, voice }: SpeechSynthesisUtterance) =>
          spoken.push(`${voice?.voiceURI}: ${text}`),
      });
    });
    await app.play(APOTHECARY);
    await app.choose('Story menu', 'Reading');
    await page.getByRole('radio', { name: 'Large', exact: true }).check();
    await app.look('reading');
    await page.keyboard.press('Escape');
    await app.choose('Story menu', 'Read replies aloud');

    const { paused, resume } = pause();
    model.will([...PARAGRAPHS.slice(0, 15), paused, ...PARAGRAPHS.slice(15), '[health: -1]']);
    await app.composer.fill('I listen.');
    await page.getByRole('button', { name: 'Send', exact: true }).dblclick();
    await expect(app.story).toContainText('Paragraph 15.');
    await expect.poll(() => page.evaluate('spoken[0]')).toBe('near: Paragraph 1.');
    resume();
    await expect(app.story).toContainText('Health 45 → 44');
    await expect(app.story.getByText('Paragraph 1.')).toBeInViewport();
    await expect(app.story.getByText('Paragraph 1.')).toHaveCSS('font-size', '19.55px');
    expect(await page.evaluate('[spoken.length, spoken.join().includes("health")]')).toEqual([
      60,
      false,
    ]);
    await app.look('long-reply');

    await app.story.getByText('Paragraph 18.').scrollIntoViewIfNeeded();
    await expect
      .poll(async () => (await dumpDatabase(page)).drafts[0]?.place?.offset)
      .toBeGreaterThan(800);
    await page.reload();
    await expect(app.story.getByText('Paragraph 18.')).toBeInViewport();
    await page.getByRole('button', { name: 'To the end' }).tap();
    await expect(app.story.getByText('Paragraph 30.')).toBeInViewport();
  });
});

test('keys regenerate, switch, edit and undo, and a story in the bin waits to be put back', async ({
  app,
  page,
  model,
}) => {
  await app.play(APOTHECARY);
  await app.say('I wait.', 'First.');
  model.will('Second.');
  await app.composer.press('Control+Enter');
  await expect(app.story).toContainText('2 / 2');
  await expect(page.getByRole('button', { name: 'Regenerate' })).toBeEnabled();
  await app.composer.press('ArrowLeft');
  await expect(app.story).toContainText('First.');
  await app.composer.press('Alt+ArrowUp');
  await page.getByRole('textbox', { name: 'Text' }).fill('Mine.');
  await page.keyboard.press('Control+Enter');
  await expect(app.story).toContainText('Mine.');
  await app.composer.press('Alt+z');
  await expect(app.story).toContainText('First.');

  await app.composer.fill('/session delete ');
  await page.getByRole('option').first().click();
  await expect(page.getByRole('heading', { name: 'Worlds' })).toBeVisible();
  await page.goBack();
  await expect(app.composer).toBeDisabled();
  await page.getByRole('button', { name: 'Put back' }).click();
  await app.say('I go on.', 'So you do.');
});
