import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import type { World } from '$lib/engine/world/types';
import { validateWorld } from '$lib/engine/world/validate';
import { endpointOf } from '$lib/models/endpoint';
import { PROVIDERS } from '$lib/models/providers';
import { remoteModel } from '$lib/models/remote/remote-model';
import { scriptedModel } from '$lib/models/scripted';
import { GOOD_KEY } from '../../../tests/support/dialects/dialect';
import { strictServer, type StrictServer } from '../../../tests/support/strict-server';
import { scratchStory } from '$lib/authoring/tests/play-script';
import { modelTracker } from './turn/tracking';

const world = validateWorld({
  taleloom: 1,
  id: 'stairs',
  name: 'Stairs',
  openings: [{ text: 'A stair.' }],
  variables: {
    health: { type: 'number', start: 60, min: 0, maxFall: 20, precise: true },
    place: { type: 'string', start: 'hall', options: ['hall', 'attic'], precise: true },
  },
}).value as World;

describe.each(['openai', 'deepseek', 'anthropic', 'gemini'] as const)('a turn through %s', (id) => {
  let server: StrictServer;
  beforeEach(async () => void (server = await strictServer(id)));
  afterEach(() => server.close());
  const model = () =>
    remoteModel(endpointOf(PROVIDERS[id], server.url, GOOD_KEY), { id: 'teller' });
  const tracked = () => ({ model: model(), track: modelTracker(model()) });

  test.each([
    [{ text: ' ' }, /empty reply/],
    [{ thinking: 'Hmm', finish: 'length' }, /limit on reasoning/],
    [{ text: '<think>Hmm [health: -5]', finish: 'length' }, /limit on reasoning/],
    [{ text: 'You fall. [health: -5]', end: 'close' }, /cut off/],
    [{ text: 'You fall. [health: -5]', finish: 'blocked' }, /content filter/],
  ] as const)('%j leaves state as it was', async (act, message) => {
    const session = await scratchStory(world);
    server.will(act);
    expect((await session.send({ model: model() }, 'I jump')).error).toMatch(message);
    expect(session.snapshot.state.variables.health).toBe(60);
  });

  test('an overflow shrinks the prompt and is tried once more', async () => {
    const session = await scratchStory(world);
    for (let turn = 0; turn < 30; turn++)
      await session.send({ model: scriptedModel('A step. '.repeat(100)) }, 'Up');
    server.will(
      { fault: 'overflow' },
      { text: 'The top.' },
      { fault: 'overflow' },
      { fault: 'overflow' },
    );
    expect((await session.send({ model: model() }, 'Up')).node?.text).toBe('The top.');
    const [first, second] = server.seen.map(({ body }) => JSON.stringify(body).length);
    expect(second).toBeLessThan(first / 3);
    expect((await session.send({ model: model() }, 'Up')).error).toMatch(/too long/);
    expect(server.seen).toHaveLength(4);
  });

  test('reasoning is kept apart and never sent back', async () => {
    const session = await scratchStory(world);
    server.will({ thinking: 'Plotting', text: '<think>Scheming</think>You climb.' });
    expect((await session.send({ model: model() }, 'Up')).node?.thinking).toMatch(
      /Plotting\s+Scheming/,
    );
    await session.send({ model: model() }, 'Up');
    expect(JSON.stringify(server.seen[1].body)).not.toMatch(/Plotting|Scheming/);
  });

  test('tracking is one call, whose values pass the gate with their reasons', async () => {
    const session = await scratchStory(world);
    const answer = {
      health: { quote: 'You fall', value: 0 },
      place: { quote: 'fall', value: 'moon' },
    };
    server.will({ text: 'You fall. [health: -1]' }, { text: JSON.stringify(answer) });
    const { node } = await session.send(tracked(), 'I jump');
    expect(server.seen.map(({ status }) => status)).toEqual([200, 200]);
    expect(session.snapshot.state.variables).toEqual({ health: 40, place: 'hall' });
    expect(node?.trace.writes).toMatchObject([
      { source: 'directive', outcome: 'refused' },
      { source: 'tracking', outcome: 'adjusted', why: '“You fall”' },
      { source: 'tracking', outcome: 'refused' },
    ]);
    expect(node?.usage?.map(({ job }) => job)).toEqual(['reply', 'tracking']);
  });

  test.each([
    { text: 'I cannot say.' },
    { text: '{"health": {"value": "lots"}}' },
    { text: '{"mood": 1}' },
    { text: '{"health": {"value": 41}, "pla', finish: 'length' },
    { fault: 'credit' },
  ] as const)('when tracking gives %j twice, directives apply and Retry works', async (act) => {
    const session = await scratchStory(world);
    const loose =
      '<think>{}</think>Here:\n```json\n{Health: {quote: "you fall", value: "45"},}\n```';
    server.will({ text: 'You fall. [health: -5]' }, act, act, { text: loose });
    const { node } = await session.send(tracked(), 'I jump');
    expect(node?.trace.notices[0].text).toMatch(/Precise tracking failed/);
    expect(session.snapshot.state.variables.health).toBe(55);
    await session.settle(tracked());
    expect(session.snapshot.state.variables).toEqual({ health: 45, place: 'hall' });
  });
});
