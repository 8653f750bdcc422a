// The hook's members for state and messages, as a world's code meets them.
import { expect, test } from '../../support/app';
import { pause } from '../../support/mock-model';
import { GOLD, playConsole, toastsOf } from './support';

const USAGE = { prompt_tokens: 30, completion_tokens: 5 };

test('state is read, written through the gate and rewound', async ({ app, page, model }) => {
  const { run, sees, press } = await playConsole(app, {
    variables: {
      gold: GOLD,
      mood: { type: 'string', start: 'calm', options: ['calm', 'grim'], model: 'read' },
      bag: { type: 'json', start: [] },
    },
    openings: [{ text: 'One.' }, { text: 'Two.', set: { bag: ['lamp'] } }],
    behaviors: [
      { name: 'Pay', when: { action: 'pay' }, then: [{ change: 'gold: -1' }] },
      {
        name: 'Tip',
        when: { action: 'tip' },
        if: 'param.to == "Ann"',
        then: [{ change: 'gold: -2' }],
      },
      { name: 'Rich', when: { becomes: 'gold == 100' }, then: [{ change: 'bag: push crown' }] },
    ],
  });
  const start = { gold: 10, mood: 'calm', bag: [] };
  expect(await run((api) => [{ ...api.variables }, { ...api.globalVariables }])).toEqual([
    start,
    start,
  ]);
  expect(await run((api) => [api.variables.Coins, Object.keys(api.variables)])).toEqual([
    10,
    ['gold', 'mood', 'bag'],
  ]);

  await test.step('a write shows at once, is held to its range and fires nothing', async () => {
    const atOnce = await run(async (api) => {
      api.setVariable('Coins', 500);
      await Promise.resolve();
      return api.variables.gold;
    });
    expect(atOnce).toBe(500);
    await sees((api) => [api.variables.gold, api.variables.bag]).toEqual([100, []]);
    await page.getByRole('tab', { name: 'This turn' }).click();
    await expect(page.getByRole('tabpanel')).toContainText(
      /10 → 100.*The world’s code\. Adjusted/s,
    );
  });

  await test.step('what the gate refuses is named, and the rest lands', async () => {
    await run((api) => api.patchVariables({ gold: 40, mood: 'silly', ghost: 1 }));
    await sees((api) => ({ ...api.variables })).toEqual({ ...start, gold: 40 });
    await expect(toastsOf(page)).toContainText('could not change “mood”');
    await expect(page.getByRole('tabpanel')).toContainText(/Refused.*mood.*ghost/s);
  });

  await test.step('actions fire behaviors', async () => {
    await run((api) => api.executeAction('pay'));
    await sees((api) => api.variables.gold).toBe(39);
    expect(await run((api) => api.executeActionAndWait('tip', { to: 'Ann' }))).toMatchObject({
      applied: true,
      firedIds: ['tip'],
      variables: { gold: 37 },
    });
    expect(await run((api) => api.executeActionAndWait('tip', { to: 'Bo' }))).toMatchObject({
      applied: false,
      firedIds: [],
    });
    expect(model.requests).toEqual([]);
  });

  await test.step('undo takes back one move', async () => {
    await run((api) => api.undo());
    await sees((api) => [api.variables.gold, api.canUndo]).toEqual([39, true]);
    await run((api) => api.executeActionAndWait('tip', { to: 'Ann' }));
  });

  await test.step('another opening keeps what was written', async () => {
    await run((api) => api.switchGreeting(1));
    await sees((api) => [api.greetingContent, api.variables.gold, api.variables.bag]).toEqual([
      'Two.',
      37,
      ['lamp'],
    ]);
    expect(await run((api) => api.switchGreeting(7).catch(String))).toContain('no opening 7');
  });

  await test.step('a write reaches the turn sent after it, and both rewind', async () => {
    model.will('Paid. [gold: -7]');
    await press((api) => {
      api.setVariable('mood', 'grim');
      api.injectContext('A crow watches.', { role: 'system' });
      api.sendMessage('I pay.', null, { note: 'The coin is false.' });
    });
    await sees((api) => api.variables.gold).toBe(30);
    for (const text of ['mood: grim', 'A crow watches.', 'The coin is false.', 'I pay.'])
      expect(model.lastPrompt).toContain(text);
    await sees((api) => api.isStreaming).toBe(false);
    await press((api) => api.sendMessage('And then?'));
    await sees((api) => [api.messages.length, api.isStreaming]).toEqual([5, false]);
    expect(model.lastPrompt).not.toMatch(/crow|false\./);

    await page.reload();
    await sees((api) => ({ ...api.variables })).toEqual({ gold: 30, mood: 'grim', bag: ['lamp'] });
    await run((api) => api.revertToMessage(api.messages[0].id));
    await sees((api) => ({ ...api.variables })).toEqual({ ...start, gold: 37, bag: ['lamp'] });
  });
});

test('messages are sent, streamed, redone and edited', async ({ app, page, model }) => {
  const { run, sees, press } = await playConsole(app, {
    widgets: [{ type: 'buttons', name: 'Ways', choices: [{ name: 'North', say: 'I go north.' }] }],
  });
  const told = () =>
    sees((api) => api.isStreaming || api.messages.map((it) => it.content).slice(1));

  await test.step('streaming', async () => {
    expect(await run((api) => api.pendingChoices)).toEqual(['I go north.']);
    await run((api) => api.clearPendingChoices());
    await sees((api) => api.pendingChoices).toEqual([]);
    model.usage = USAGE;
    const { paused, resume } = pause();
    model.will(['<think>Be brief.</think>A coin [go', paused, 'ld: +5]falls.']);
    await press((api) => api.sendMessage('I look.'));
    await sees((api) => [
      api.isStreaming,
      api.streamingContent.trim(),
      api.streamingReasoning,
    ]).toEqual([true, 'A coin', 'Be brief.']);
    resume();
    await told().toEqual(['I look.', 'A coin falls.']);
    expect(await run((api) => api.pendingChoices)).toEqual(['I go north.']);
    const [opening, said, reply] = await run((api) => JSON.parse(JSON.stringify(api.messages)));
    expect(opening).toMatchObject({
      role: 'assistant',
      stateSnapshot: { gold: 10 },
      swipes: [{}, {}],
    });
    expect(said).toMatchObject({ role: 'user', status: 'complete', stateSnapshot: { gold: 10 } });
    expect(reply).toMatchObject({
      id: expect.any(String),
      createdAt: expect.stringMatching(/^\d{4}-\d\d-\d\dT/),
      rawContent: expect.stringContaining('[gold: +5]'),
      stateChanges: [{ variableId: 'gold', oldValue: 10, newValue: 15 }],
      stateSnapshot: { gold: 15 },
      activeSwipeIndex: 0,
      model: 'mock',
    });
  });

  await test.step('regenerating and swiping', async () => {
    model.will('Dust. [gold: -1]');
    await press((api) => api.regenerateMessage(api.messages[2].id));
    await told().toEqual(['I look.', 'Dust.']);
    expect(await run((api) => [api.variables.gold, api.messages[2].activeSwipeIndex])).toEqual([
      9, 1,
    ]);
    await run((api) => api.swipeMessage(api.messages[2].id, 'left'));
    await sees((api) => api.variables.gold).toBe(15);
    await run((api) => api.swipeMessage(api.messages[2].id, 'right'));
    await sees((api) => api.variables.gold).toBe(9);
  });

  await test.step('stopping and continuing', async () => {
    model.will(['The door', pause().paused], ' opens.');
    await press((api) => api.sendMessage('I knock.'));
    await sees((api) => api.streamingContent).toBe('The door');
    await run((api) => api.stopGeneration());
    await sees((api) => [api.messages[4]?.status, api.isStreaming]).toEqual(['unfinished', false]);
    await press((api) => api.continueLastMessage());
    await told().toEqual(['I look.', 'Dust.', 'I knock.', 'The door opens.']);
  });

  await test.step('editing and deleting', async () => {
    expect(await run((api) => api.editMessage(api.messages[1].id, 'I peer.'))).toBe(true);
    expect(await run((api) => api.editMessage(api.messages[2].id, 'Ash.'))).toBe(true);
    expect(await run((api) => api.editMessage('none', 'Ash.'))).toBe(false);
    expect(await run((api) => api.deleteMessage(api.messages[4].id))).toBe(true);
    expect(await run((api) => api.deleteMessage('none'))).toBe(false);
    await told().toEqual(['I peer.', 'Ash.']);
  });

  await test.step('a failure is counted, and the provider’s words stay outside', async () => {
    model.will({ status: 400, message: 'Bad key sk-abc' });
    await press((api) => api.sendMessage('Again.'));
    await sees((api) => [api.error, api.errorCode, api.sendFailureNonce]).toEqual([
      'The reply failed.',
      'reply_failed',
      1,
    ]);
    await expect(page.getByRole('button', { name: 'Try again' })).toBeVisible();
  });

  await run((api) => api.restartChat());
  await told().toEqual([]);
  expect(await run((api) => [api.variables.gold, api.canUndo])).toEqual([10, false]);
});
