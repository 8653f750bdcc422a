import { expect, test } from 'vitest';
import { connect, refusal } from '../../../../tests/support/connect';
import { data, GOOD_KEY } from '../../../../tests/support/dialects/dialect';
import { drain } from '../../../../tests/support/drain';
import { endpointOf } from '../endpoint';
import { unreachable } from '../faults/unreachable';
import { PROVIDERS } from '../providers';
import { listModels } from './catalog';

test.each([
  [429, 'Rate limit exceeded: free-models-per-day', {}, /daily limit.*tomorrow/],
  [404, 'No endpoints found matching your data policy', {}, /privacy settings/],
  [402, 'You requested up to 8192 tokens, but can only afford 12.', {}, /too low for this/],
  [403, 'Key limit exceeded (total limit)', {}, /spending limit set for it/],
  [429, 'Quota exceeded for metric: x, limit: 0', { quotaId: 'RequestsPerDay' }, /no free tier/],
  [429, 'Stop.', { details: { error_code: 'enforced_spend_limit_reached' } }, /monthly/],
  [400, 'You have reached your specified API usage limits.', {}, /monthly/],
  [404, 'This model is only supported in v1/responses', {}, /through Chat Completions/],
  [404, 'This model models/x is no longer available to new users.', {}, /newer model/],
  [400, 'User location is not supported for the API use.', {}, /your region/],
  [401, 'This key was revoked on Monday.', {}, /did not accept the key/],
  [403, 'Your input was flagged for "violence"', {}, /content filter/],
  [404, 'The model `teller` does not exist', {}, /no model called/],
  [429, 'Rate limit reached. Try again in 7m12s', {}, /rate limit.*8 minutes/],
  [400, 'The maximum context length is 2000 tokens.', {}, /too long/],
  [413, 'Request too large on tokens per minute: Limit 8000, Requested 30000', {}, /in a minute/],
])('%i “%s” is told with its cause, and quoted', async (status, words, more, told) => {
  const { server, model } = await connect('openrouter');
  server.will(refusal(status, words, more));
  const [own, said] = (await drain(model)).error?.message.split(' It said: ') ?? [];
  expect(own).toMatch(told);
  expect(said).toBe(`“${words}”`);
  expect(server.seen).toHaveLength(1);
});

test('the words of a router’s host are the ones quoted', async () => {
  const { server, model } = await connect('openrouter');
  const raw = JSON.stringify({ error: { message: 'Roles must alternate.' } });
  server.will(refusal(400, 'Provider returned error', { metadata: { raw } }));
  expect((await drain(model)).error?.message).toContain('“Roles must alternate.”');
});

test('no part of a key is quoted', async () => {
  const { server, model } = await connect('openai');
  const [start, end] = [GOOD_KEY.slice(0, 8), GOOD_KEY.slice(-4)];
  server.will(refusal(401, `Incorrect key: ${start}****${end}. Or ${start}... or ...${end}`));
  const message = (await drain(model)).error?.message;
  expect(message).toContain('“Incorrect key: ….');
  expect(message).not.toMatch(new RegExp(`${start}|${end}`));
});

test.each([
  [413, 'Request too large on tokens per minute (TPM): Limit 8000, Requested 11192', 2000],
  [413, 'Request too large on tokens per minute (TPM): Limit 8000, Requested 15192', 1000],
  [400, 'The maximum context length is 8000 tokens. However, you requested about 9000', 2000],
  [400, 'input length and `max_tokens` exceed context limit: 30000 + 8192 > 32000', 2000],
  [402, 'You requested up to 8192 tokens, but can only afford 3919.', 3919],
])('after %i “%s” the same prompt is sent with a limit of %i', async (status, words, limit) => {
  const { server, model } = await connect('groq');
  server.will(refusal(status, words));
  const reply = await drain(model);
  expect(reply.error).toBeUndefined();
  expect(reply.of('notice')).toHaveLength(status === 402 ? 1 : 0);
  const [first, second] = server.seen.map(({ body }) => body);
  expect(second).toMatchObject({ messages: first.messages, max_completion_tokens: limit });
});

const USAGE = { type: 'usage', usage: { input: 9, cached: 0, output: 0 } };

test.each([
  [
    'gemini',
    { candidates: [{ finishReason: 'ESCALATION' }], usageMetadata: { promptTokenCount: 9 } },
    'moderation',
  ],
  [
    'anthropic',
    { delta: { stop_reason: 'schema_enforcement_failed' }, usage: { input_tokens: 9 } },
    'server',
  ],
  ['anthropic', { message: { usage: { input_tokens: 9 } } }, 'cut'],
  [
    'openai',
    { choices: [{ finish_reason: 'content_filter' }], usage: { prompt_tokens: 9 } },
    'moderation',
  ],
] as const)('at %s, %j is a fault, and is counted', async (id, chunk, kind) => {
  const { server, model } = await connect(id);
  server.will({ raw: data(chunk) });
  expect(await drain(model)).toMatchObject({ events: [USAGE], error: { kind } });
});

test('OpenAI’s models that Chat Completions does not serve are not offered, but a router’s are', async () => {
  const listed = async (id: 'openai' | 'openrouter') =>
    (await listModels((await connect(id)).endpoint)).filter((model) => /pro|codex/.test(model.id));
  expect(await listed('openai')).toHaveLength(0);
  expect(await listed('openrouter')).toHaveLength(2);
});

test('llama.cpp is looked for on its new port, with a word about the old one', async () => {
  const { message } = await unreachable(endpointOf(PROVIDERS.llamacpp, '', ''));
  expect(message).toMatch(/localhost:9931.*8080/);
});
