// The hook's members for lore, files, storage, sound and model calls.
import { expect, test } from '../../support/app';
import { svg, tone } from '../../support/media';
import { consoleOf, playConsole, toastsOf } from './support';

const SQUARE = svg(12, 12, '<rect width="12" height="12" />');
const USAGE = { prompt_tokens: 30, completion_tokens: 5 };

test('the world, its lore, files and storage are at hand', async ({ app, page, context }) => {
  const { run, sees, press, screen } = await playConsole(
    app,
    {
      language: 'fr',
      cover: 'assets/square.svg',
      backgrounds: [{ id: 'hall', file: 'assets/square.svg', if: 'gold > 0' }],
      groups: [{ id: 'places', name: 'Places' }],
      entries: [
        { name: 'Cellar', text: 'Wet.', keys: ['stairs'], group: 'places', order: 2, slot: 'deep' },
        { name: 'Tone', text: 'Dry.', order: 1 },
        { name: 'Unused', text: 'No.', enabled: false },
      ],
    },
    { 'assets/square.svg': SQUARE, 'assets/torn.png': new Uint8Array([1, 2, 3]) },
  );
  const story = page.url().split('/').at(-1);
  expect(
    await run((api) => [
      api.worldName,
      api.worldId,
      api.worldCover,
      api.sessionId,
      api.language,
      api.readOnly,
    ]),
  ).toEqual(['Coded', 'coded', 'assets/square.svg', story, 'fr', false]);
  expect(await run((api) => [api.user, api.currentUser, api.background])).toEqual([
    { name: 'Player', avatar: null },
    { id: 'player', name: 'Player', image: null },
    { id: 'hall', url: 'assets/square.svg' },
  ]);
  expect(
    await run((api) => [api.entries.map((it) => it.name), api.worldbooks, api.loreUiBindings]),
  ).toEqual([
    ['Tone', 'Cellar'],
    [{ id: 'places', name: 'Places' }],
    [{ slotId: 'deep', entryId: 'cellar' }],
  ]);
  expect(await run((api) => [api.getEntry('cellar'), api.getEntry('Unused')])).toMatchObject([
    { content: 'Wet.', keywords: ['stairs'], worldbookId: 'places' },
    null,
  ]);

  await expect(screen.locator('.story-backdrop')).toHaveCSS('background-image', /blob:/);

  await test.step('Markdown', async () => {
    const html = (text: string) => run((api, given) => api.renderMarkdown(given), text);
    expect(await html('**a** *b* `c`\nd')).toBe(
      '<strong>a</strong> <em>b</em> <code>c</code><br>d',
    );
    expect(await html('<img src=x onerror=alert(1)>')).not.toContain('<img');
    expect(await html('[video: assets/a.mp4|Sea]')).toContain('<video src="assets/a.mp4"');
    const fence = await html(
      '```ui-html\n{"html":"<p id=p></p>","js":"p.append(6*7)","height":9}\n```',
    );
    await run(
      (_, given) => void (document.getElementsByClassName('stage')[0].innerHTML = given),
      fence,
    );
    await expect(screen.locator('iframe')).toHaveAttribute('height', '120');
    await expect(screen.frameLocator('iframe').getByText('42')).toBeVisible();
  });

  await test.step('files', async () => {
    await sees((api) => api.resolveAssetUrl('@asset:square.svg')).toMatch(/^blob:/);
    expect(
      await run(async (api) => {
        const { ok, bytes, contentType } = await api.fetchAsset('assets/square.svg');
        return [ok, bytes?.byteLength, contentType, await api.fetchAsset('assets/lost.png')];
      }),
    ).toEqual([true, SQUARE.length, 'image/svg+xml', { ok: false }]);
    await expect(page.getByText('assets/lost.png is not among')).toBeVisible();
    await run((api) => {
      document.getElementsByClassName('stage')[0].innerHTML =
        `<img src="${api.worldCover}"><img src="assets/torn.png"><p style="background: url(assets/square.svg)">`;
    });
    await expect(screen.locator('img').first()).toHaveJSProperty('naturalWidth', 12);
    await expect(screen.locator('p')).toHaveCSS('background-image', /blob:/);
    await expect(toastsOf(page)).toContainText('“assets/torn.png” cannot be decoded');
  });

  await test.step('the app’s own services', async () => {
    await run((api) => api.showToast('<b>Saved</b>', 'success'));
    await expect(toastsOf(page)).toContainText('<b>Saved</b>');
    await run((api) => api.copyToClipboard('unasked'));
    await expect(toastsOf(page)).toContainText('It can copy only after a press.');
    await context.grantPermissions(['clipboard-read', 'clipboard-write']);
    await press((api) => api.copyToClipboard('1234'));
    await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe('1234');
    for (const filled of ['HTML', undefined]) {
      await press((api) => api.toggleImmersive());
      await expect
        .poll(() => page.evaluate(() => document.fullscreenElement?.tagName))
        .toBe(filled);
    }
  });

  await test.step('a member that we lack is named, and the screen stays', async () => {
    expect(await run((api) => Reflect.get(api, 'tts').speak('Hi').catch(String))).toContain(
      'tts.speak',
    );
    await expect(toastsOf(page)).toContainText('uses “tts.speak”, which Taleloom does not have');
    expect(await run((api) => Reflect.get(api, 'checkpoints'))).toEqual([]);
    await expect(toastsOf(page)).toContainText('“checkpoints”');
  });

  await test.step('storage is kept for the world, up to its limit', async () => {
    const refusal = await run(async ({ storage }) => {
      localStorage.setItem('old', 'way');
      await Promise.all([storage.set('best', '9'), storage.set('gone', '1')]);
      await storage.remove('gone');
      return storage.set('big', 'x'.repeat(2 ** 20)).catch(String);
    });
    expect(refusal).toContain('limited to 1 MB');
    const other = await context.newPage();
    await other.goto(page.url());
    const follower = consoleOf(other);
    expect(
      await follower.run(({ storage }) =>
        Promise.all(['best', 'old', 'gone', 'big'].map(storage.get)),
      ),
    ).toEqual(['9', 'way', null, null]);
    await follower.sees((api) => api.readOnly).toBe(true);
    expect(await follower.run((api) => api.patchVariables({ gold: 1 }).catch(String))).toContain(
      'Another tab',
    );
  });
});

test('sound is played, paused, stopped and heard to end', async ({ app, page }) => {
  const tracks = [
    { name: 'Theme', file: 'assets/long.wav' },
    { name: 'Bell', kind: 'effect', file: 'assets/short.wav' },
    { name: 'Echo', kind: 'effect', file: 'assets/short.wav' },
  ];
  const { run, sees, press } = await playConsole(
    app,
    { audio: { tracks } },
    { 'assets/long.wav': tone(220, 2), 'assets/short.wav': tone(440, 0.1) },
  );
  await press((api) => api.playAudio('theme', { volume: 0.5, fadeDuration: 0 }));
  await page.getByRole('button', { name: 'Sound' }).click();
  const theme = page.getByRole('dialog').getByText('Theme');
  await expect(theme).toBeVisible();
  await run((api) => api.pauseAudio('theme'));
  await expect(theme).toBeHidden();
  await run((api) => api.resumeAudio('theme'));
  await expect(theme).toBeVisible();

  const ended = await run(
    (api) =>
      new Promise((resolve) => {
        const heard: string[] = [];
        api.onAudioEnded(() => heard.push('unsubscribed'))();
        api.onAudioEnded((id) => heard.push(id) === 2 && resolve(heard));
        api.playAudio('bell', { chainTo: 'echo', duckBgm: true });
      }),
  );
  expect(ended).toEqual(['bell', 'echo']);

  await run((api) => api.setAudioVolume('bgm', 0.25));
  await run((api) => api.stopAudio('theme', 0));
  await expect(theme).toBeHidden();
  await sees((api) => [api.getAudioVolume('bgm'), api.getAudioVolume('sfx')]).toEqual([0.25, 1]);
  await run((api) => api.playAudio('drum'));
  await expect(toastsOf(page)).toContainText('no track “drum”');
});

test('model calls need permission, are limited and are counted', async ({ app, page, model }) => {
  const { run } = await playConsole(app, {
    entries: [
      { name: 'Tone', text: 'Always dry.' },
      { name: 'Cellar', text: 'It floods.', keys: ['cellar'] },
      { name: 'Attic', text: 'It creaks.', keys: ['attic'] },
    ],
  });
  const question = page.getByRole('dialog', { name: 'Let this world call your model?' });
  const ask = () =>
    run((api) => api.ai.complete({ messages: [{ role: 'user', content: 'Hi' }] }).catch(String));

  await test.step('a turn that no press began asks too, and a no lasts for the visit', async () => {
    await run((api) => api.sendMessage('Unasked.'));
    await expect(question).toBeVisible();
    await app.look('code-permission');
    await question.getByRole('button', { name: 'Not now' }).click();
    expect(await ask()).toContain('You have not allowed');
    expect(model.requests).toEqual([]);
    await page.reload();
  });

  model.usage = USAGE;
  model.will(['{"a"', ':1}']);
  const answer = run(async (api) => {
    const parts: string[] = [];
    const text = await api.ai.complete({
      messages: [{ role: 'user', content: 'Name the cellar.' }],
      onDelta: (part) => parts.push(part),
      ...{ model: 'costly', temperature: 1, maxTokens: 99_999 },
      includeLorebook: 'matched',
      responseFormat: { type: 'json_object' },
    });
    return [text, parts.join(''), api.messages.length];
  });
  await question.getByRole('button', { name: 'Allow' }).click();
  expect(await answer).toEqual(['{"a":1}', '{"a":1}', 1]);
  expect(model.requests[0]).toMatchObject({ model: 'mock', max_tokens: 4096 });
  expect(model.lastPrompt).toMatch(/Always dry\.\s+It floods\.\s+Answer with JSON/);

  const answers = await run((api) => {
    const messages = [{ role: 'user' as const, content: 'Hi' }];
    const one = () => api.ai.complete({ messages, includeLorebook: true }).catch(String);
    return Promise.all(Array.from({ length: 20 }, one));
  });
  expect(answers.at(-1)).toContain('limited to 10 model calls a minute');
  expect(model.requests.length).toBeLessThanOrEqual(11);
  expect(model.lastPrompt).toContain('It creaks.');

  await page.getByRole('tab', { name: 'Story' }).click();
  await expect(page.getByRole('row', { name: /^World code [1-9]/ })).toBeVisible();
  await page.getByRole('button', { name: 'World code' }).click();
  await expect(page.getByRole('switch', { name: 'Let it call your model' })).toBeChecked();
});
