import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { COUNTS, GOOD_KEY } from '../../../../tests/support/dialects/dialect';
import { drain, MESSAGES } from '../../../../tests/support/drain';
import { strictServer, type StrictServer } from '../../../../tests/support/strict-server';
import { listModels } from './catalog';
import { endpointOf } from '../endpoint';
import { PROVIDERS, type ProviderId } from '../providers';
import { remoteModel, type RemoteOptions } from './remote-model';

const PROSE = 'Café 灯台 🕯️\n\ndata: [health: -5]';
const WRONG_KEY = 'sk-wrong-9876543210';
const SCHEMA = {
  type: 'object',
  properties: { hurt: { type: 'boolean' } },
  required: ['hurt'],
  additionalProperties: false,
};

describe.each(Object.keys(PROVIDERS) as ProviderId[])('%s', (id) => {
  let server: StrictServer;
  beforeEach(async () => void (server = await strictServer(id)));
  afterEach(() => server.close());

  const endpoint = (key = GOOD_KEY) => endpointOf(PROVIDERS[id], server.url, key);
  const model = (options?: RemoteOptions, name = 'teller', key = GOOD_KEY) =>
    remoteModel(endpoint(key), { id: name }, options);
  const statuses = () => server.seen.map(({ status }) => status);

  test('lists text models from every page, with their context where it is given', async () => {
    const models = await listModels(endpoint());
    expect(models.map((listed) => listed.id)).toEqual(
      expect.arrayContaining(['teller', 'reasoner']),
    );
    expect(models.map((listed) => listed.id)).not.toContain('text-embedding-3');
    const untold = ['openai', 'deepseek', 'ollama', 'custom'].includes(id);
    expect(models.find((listed) => listed.id === 'teller')?.context).toBe(
      untold ? undefined : 16_000,
    );
  });

  test.skipIf(id === 'koboldcpp')('checks the key with the list', async () => {
    await expect(listModels(endpoint(WRONG_KEY))).rejects.toMatchObject({ kind: 'key' });
  });

  test.each([undefined, 1, 7])(
    'streams text, reasoning and usage, split every %s bytes',
    async (split) => {
      server.will({ text: PROSE, thinking: '考え中', split });
      const reply = await drain(model(), { stableMessages: 5 });
      expect(reply).toMatchObject({ text: PROSE, thinking: '考え中', error: undefined });
      expect(reply.events.slice(-2)).toEqual([
        { type: 'usage', usage: COUNTS },
        { type: 'finish', reason: 'stop' },
      ]);
      expect(statuses()).toEqual([200]);
    },
  );

  test('sends no sampling unasked, and the key only in a header', async () => {
    await drain(model());
    const [{ path, body }] = server.seen;
    expect(path + JSON.stringify(body)).not.toMatch(
      new RegExp(`temperature|top_?[pk]|penalty|${GOOD_KEY}`, 'i'),
    );
  });

  test('asks for JSON in a way that is accepted at once', async () => {
    server.will({ text: '{"hurt":true}' });
    expect((await drain(model(), { schema: SCHEMA })).text).toBe('{"hurt":true}');
    expect(statuses()).toEqual([200]);
    expect(JSON.stringify(server.seen[0].body)).toMatch(/json_object|"hurt"/);
  });

  test('stops a tool call that passes the limit on a reply', async () => {
    server.will({ tools: [{ name: 'write', input: { text: 'a'.repeat(1024 ** 2) } }] });
    const { error } = await drain(model(), {
      tools: [{ name: 'write', description: 'Writes', parameters: SCHEMA }],
    });
    expect(error?.message).toContain('limit of 1 MB');
  });

  test('gives whole tool calls, in order', async () => {
    const tools = [
      { name: 'add', input: { text: '灯台 "one"' } },
      { name: 'remove', input: { id: 2 } },
    ];
    server.will({ tools, split: 9 });
    const reply = await drain(model(), {
      tools: tools.map(({ name }) => ({ name, description: name, parameters: SCHEMA })),
    });
    expect(reply.of('tool').map(({ name, input }) => ({ name, input: JSON.parse(input) }))).toEqual(
      tools,
    );
  });

  test('a reply that ends at the output limit is finished', async () => {
    server.will({ text: 'Then', finish: 'length' });
    expect((await drain(model())).events.at(-1)).toEqual({ type: 'finish', reason: 'length' });
  });

  test('a wrong key is named and never repeated', async () => {
    const { error } = await drain(model({}, 'teller', WRONG_KEY));
    expect(error).toMatchObject({
      kind: 'key',
      message: expect.stringMatching(/did not accept the key/),
    });
    expect(`${error?.message}${JSON.stringify(error)}`).not.toContain(WRONG_KEY);
  });

  test('an unknown model is named', async () => {
    const { error } = await drain(model({}, 'gone'));
    expect(error).toMatchObject({ kind: 'model', message: expect.stringContaining('“gone”') });
  });

  test.each([
    ['no credit', { fault: 'credit' }, 'credit', /credit/],
    ['a blocked prompt', { finish: 'blocked' }, 'moderation', /content filter/],
    ['a blocked reply', { text: 'He', finish: 'blocked' }, 'moderation', /content filter/],
    ['an error in mid-stream', { text: 'He', end: 'error' }, 'server', /middle.*fell over/],
    ['a stream closed early', { text: 'He', end: 'close' }, 'cut', /cut off/],
    ['a dropped connection', { text: 'He', end: 'drop' }, 'cut', /cut off/],
    ['a stalled stream', { text: 'He', end: 'stall' }, 'stalled', /sent nothing/],
    ['an overflow', { fault: 'overflow' }, 'overflow', /too long|takes in a minute/],
  ] as const)('%s has its own message, and is not retried', async (_, act, kind, message) => {
    server.will(act);
    const between = kind === 'stalled' ? 0.05 : 30;
    const reply = await drain(model({ patience: { first: 30, between } }));
    expect(reply.error).toMatchObject({ kind, message: expect.stringMatching(message) });
    expect(reply.text).toBe('text' in act ? act.text : '');
    expect(server.seen).toHaveLength(1);
  });

  test('an overflow teaches the real limit', async () => {
    server.will({ fault: 'overflow' });
    const narrator = model();
    await drain(narrator);
    expect(narrator.promptBudget).toBe(1425);
  });

  test('a stopped server is unreachable', async () => {
    await server.close();
    expect((await drain(model())).error).toMatchObject({ kind: 'unreachable' });
  });

  test('a rate limit and an overload are retried after the stated wait', async () => {
    server.will({ fault: 'rate' }, { fault: 'overload' }, { text: 'At last.' });
    const reply = await drain(model());
    expect(reply.of('wait').map(({ seconds }) => seconds)).toEqual([1, 0]);
    expect(reply.text).toBe('At last.');
  });

  test('a server’s own fault is retried', async () => {
    server.will({ refusal: { status: 500, body: {}, headers: { 'retry-after': '0' } } });
    expect((await drain(model())).error).toBeUndefined();
    expect(statuses()).toEqual([500, 200]);
  });

  test('retries give up after three', async () => {
    server.will(...Array(5).fill({ fault: 'rate' }));
    expect((await drain(model())).error).toMatchObject({
      kind: 'busy',
      message: expect.stringMatching(/rate limit/),
    });
    expect(server.seen).toHaveLength(4);
  });

  test('a refused parameter is dropped, told once, and not sent again', async () => {
    const narrator = model({ settings: { sampling: { temperature: 0.8 } } }, 'reasoner');
    const first = await drain(narrator);
    expect(first.error).toBeUndefined();
    expect(first.of('notice').map(({ text }) => text)).toEqual(
      id === 'anthropic' ? [] : [expect.stringContaining('your Temperature setting for reasoner')],
    );
    expect((await drain(narrator)).of('notice')).toEqual([]);
    expect(statuses().map((status) => status === 200)).toEqual(
      id === 'anthropic' ? [true, true] : [false, true, true],
    );
  });

  test('Stop ends a stream, and a wait', async () => {
    const slow = { status: 429, body: {}, headers: { 'retry-after': '50' } };
    for (const act of [{ text: 'He', end: 'stall' }, { refusal: slow }] as const) {
      server.will(act);
      const stop = new AbortController();
      const stream = model().stream({ messages: MESSAGES, signal: stop.signal });
      const events = stream[Symbol.asyncIterator]();
      await events.next();
      // What has been reported of the usage comes first.
      const next = events.next().then(() => events.next());
      stop.abort();
      await expect(next).rejects.toMatchObject({ name: 'AbortError' });
    }
    expect(server.seen).toHaveLength(2);
  });
});
