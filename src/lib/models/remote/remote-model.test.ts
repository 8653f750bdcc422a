import { existsSync, readFileSync } from 'node:fs';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { GOOD_KEY } from '../../../../tests/support/dialects/dialect';
import { drain } from '../../../../tests/support/drain';
import { connect, refusal } from '../../../../tests/support/connect';
import { listModels } from './catalog';
import { endpointOf } from '../endpoint';
import { PROVIDERS } from '../providers';
import { remoteModel } from './remote-model';
import { unreachable } from '../faults/unreachable';

afterEach(() => vi.unstubAllGlobals());

test.each([
  ['anthropic', 'teller', 'cache_control', ['Narrate', 'A jetty', 'Rain']],
  [
    'openrouter',
    '~anthropic/claude-sonnet-latest',
    'cache_control',
    ['Narrate', 'A jetty', 'Rain'],
  ],
  ['openai', 'gpt-5.6', 'prompt_cache_breakpoint', ['Narrate', 'Begin', 'I wait']],
  ['openai', 'teller', 'prompt_cache_breakpoint', []],
] as const)('%s marks the stable prefix for %s', async (id, name, field, marked) => {
  const { server, model } = await connect(id, name);
  await drain(model, { stableMessages: 5 });
  expect(server.seen).toHaveLength(1);
  const marks = JSON.stringify(server.seen[0].body).matchAll(
    new RegExp(`"text":"([\\w ]+)[^"]*","${field}"`, 'g'),
  );
  expect([...marks].map(([, words]) => words)).toEqual(marked);
});

test('cost comes from the listed prices, unless the provider reports it', async () => {
  const { server, endpoint } = await connect('openrouter');
  const model = remoteModel(endpoint, (await listModels(endpoint))[0]);
  const [{ usage }] = (await drain(model)).of('usage');
  expect(usage.cost).toBeCloseTo(20 * 3e-6 + 100 * 3e-7 + 7 * 15e-6, 10);
  server.will({
    raw: 'data: {"choices":[{"finish_reason":"stop"}],"usage":{"prompt_tokens":9,"cost":0.5}}\n\n',
  });
  expect((await drain(model)).of('usage')[0].usage.cost).toBe(0.5);
});

test('a long wait is reported, not sat through', async () => {
  const { server, model } = await connect('groq');
  server.will({
    refusal: { status: 429, body: { error: { message: 'Please try again in 7m12.5s.' } } },
  });
  expect((await drain(model)).error?.message).toMatch(/in 8 minutes/);
});

test('a key that a server repeats is hidden, and a redirect is not followed', async () => {
  const { server, model } = await connect('custom');
  server.will(
    { refusal: { status: 418, body: { error: `Upstream choked on ${GOOD_KEY}` } } },
    { refusal: { status: 307, body: {}, headers: { location: `${server.url}/elsewhere` } } },
  );
  expect((await drain(model)).error?.message).toContain('“Upstream choked on …”');
  expect((await drain(model)).error?.message).toMatch(/another address/);
  expect(server.seen).toHaveLength(2);
});

test('a refused schema is dropped, and a refusal that names nothing is quoted', async () => {
  const { server, model } = await connect('custom');
  server.will(
    refusal(400, 'response_format is not supported'),
    { text: '{}' },
    refusal(400, 'No.'),
  );
  const schema = { type: 'object', additionalProperties: false };
  expect((await drain(model, { schema })).text).toBe('{}');
  expect(server.seen.map(({ body }) => 'response_format' in body)).toEqual([true, false]);
  expect((await drain(model)).error).toMatchObject({
    kind: 'parameter',
    message: expect.stringContaining('“No.”'),
  });
});

test('a server that ignores streaming, or sends an error as a success, is understood', async () => {
  const { server, model } = await connect('custom');
  server.will(
    {
      refusal: {
        status: 200,
        body: { choices: [{ message: { content: 'Whole.' }, finish_reason: 'stop' }] },
      },
    },
    { refusal: { status: 200, body: { error: { code: 403, message: 'Input was flagged' } } } },
    { refusal: { status: 200, body: '', headers: { 'content-type': 'text/html' } } },
  );
  expect((await drain(model)).text).toBe('Whole.');
  expect((await drain(model)).error?.kind).toBe('moderation');
  expect((await drain(model)).error?.message).toMatch(/not as a model server/);
});

test.each([
  [' localhost:8080 ', 'http://localhost:8080/v1'],
  ['192.168.1.5:5001/v1/', 'http://192.168.1.5:5001/v1'],
  ['llm.example/api/v1/chat/completions', 'https://llm.example/api/v1'],
])('the address %j is read as %s', (typed, url) => {
  expect(endpointOf(PROVIDERS.custom, typed, '').url).toBe(url);
});

test('a pasted key is cleaned, and what cannot be used is refused without quoting it', () => {
  const read = (url: string, key: string) => endpointOf(PROVIDERS.custom, url, key);
  expect(read('localhost', ' "Bearer sk-1\u200b"\n').key).toBe('sk-1');
  expect(() => read('localhost', 'sk-1…')).toThrow(/Copy it again/);
  expect(() => read('localhost/v1?key=sk-1', '')).toThrow(/^(?!.*sk-1).*separately/);
  expect(() => read('ftp://localhost', '')).toThrow(/not a web address/);
});

test.each([
  ['openai', '', { onLine: false }, /You are offline/],
  ['ollama', '', { onLine: false }, /OLLAMA_ORIGINS=https:\/\/app\.example set.*Safari/],
  ['lmstudio', '', {}, /Enable CORS/],
  [
    'llamacpp',
    '',
    { permissions: { query: async () => ({ state: 'denied' }) } },
    /Allow local network/,
  ],
  ['custom', 'http://llm.example/v1', {}, /Use its https address/],
] as const)('when %s cannot be reached, the message has the fix', async (id, url, browser, fix) => {
  vi.stubGlobal('navigator', browser);
  vi.stubGlobal('location', new URL('https://app.example/'));
  expect((await unreachable(endpointOf(PROVIDERS[id], url, ''))).message).toMatch(fix);
});

const WIRE = '../shared/samples/wire';
describe.skipIf(!existsSync(WIRE))(
  'replies recorded from llama.cpp (skipped without ../shared)',
  () => {
    const recorded = (name: string) =>
      readFileSync(`${WIRE}/${name}.http`, 'utf8').replace(/^.*?\r?\n\r?\n/s, '');

    test('a stream', async () => {
      const { server, model } = await connect('llamacpp');
      server.will({ raw: recorded('stream'), split: 3 });
      const reply = await drain(model);
      expect(reply.text).toMatch(/^ steps lantern/);
      expect(reply.of('usage')[0].usage).toEqual({ input: 38, cached: 0, output: 3 });
    });

    test.each([
      ['context-overflow', 400, { kind: 'overflow', facts: { limit: 1024, promptTokens: 2022 } }],
      ['wrong-key', 401, { kind: 'key' }],
      ['two-assistant', 400, { kind: 'parameter' }],
    ])('%s', async (name, status, fault) => {
      const { server, model } = await connect('llamacpp');
      const act = { refusal: { status, body: JSON.parse(recorded(name)) } };
      server.will(act, act);
      expect((await drain(model)).error).toMatchObject(fault);
    });
  },
);
