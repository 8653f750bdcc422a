import { expect, test } from 'vitest';
import { connect, refusal } from '../../../../tests/support/connect';
import { drain, MESSAGES } from '../../../../tests/support/drain';
import { remoteModel } from './remote-model';

const background = { background: true } as const;
const NONE = { reasoning_effort: 'none' };

test.each([
  ['ollama', 'teller', NONE],
  ['lmstudio', 'teller', NONE],
  ['koboldcpp', 'teller', NONE],
  ['openai', 'teller', NONE],
  ['openrouter', 'teller', NONE],
  ['groq', 'teller', NONE],
  ['mistral', 'teller', NONE],
  ['custom', 'teller', NONE],
  ['llamacpp', 'teller', { chat_template_kwargs: { enable_thinking: false } }],
  ['deepseek', 'teller', { thinking: { type: 'disabled' } }],
  ['anthropic', 'claude-opus-5', { thinking: { type: 'disabled' } }],
  [
    'gemini',
    'gemini-3-flash',
    { generationConfig: { thinkingConfig: { thinkingLevel: 'MINIMAL' } } },
  ],
  ['gemini', 'gemini-2.5-flash', { generationConfig: { thinkingConfig: { thinkingBudget: 0 } } }],
] as const)('a background call to %s (%s) asks for no reasoning', async (id, name, sent) => {
  const { server, model } = await connect(id, name, { settings: { reasoning: 'high' } });
  await drain(model, background);
  expect(server.seen).toMatchObject([{ status: 200, body: sent }]);
});

test.each([
  ['openai', 'teller', { reasoning_effort: 'high' }],
  ['anthropic', 'teller', { thinking: { type: 'adaptive' }, output_config: { effort: 'high' } }],
  ['gemini', 'teller', { generationConfig: { thinkingConfig: { thinkingLevel: 'HIGH' } } }],
] as const)('narration at %s follows the Reasoning setting', async (id, name, sent) => {
  const { server, model } = await connect(id, name, { settings: { reasoning: 'high' } });
  await drain(model);
  expect(server.seen).toMatchObject([{ status: 200, body: sent }]);
});

test('narration reasons as the model likes, unless its reply limit has no room for that', async () => {
  const { server, endpoint, model } = await connect('ollama');
  await drain(model);
  await drain(remoteModel(endpoint, { id: 'teller', context: 32_768 }));
  expect(server.seen.map(({ body }) => body.reasoning_effort)).toEqual(['none', undefined]);
});

test('Claude is asked to show the thinking that it does unasked, and for no other', async () => {
  const { server, endpoint } = await connect('anthropic');
  for (const id of ['claude-sonnet-5', 'claude-opus-4-8', 'claude-3-5-haiku-20241022'])
    await drain(remoteModel(endpoint, { id }));
  expect(server.seen.map(({ body }) => body.thinking)).toEqual([
    { type: 'adaptive', display: 'summarized' },
    undefined,
    undefined,
  ]);
});

test('the least level that a model takes is found once, without a notice', async () => {
  const { server, model } = await connect('openai');
  server.will(refusal(400, "Unsupported value: 'reasoning_effort' does not support 'none'."));
  expect((await drain(model, background)).of('notice')).toEqual([]);
  await drain(model, background);
  const efforts = server.seen.map(({ body }) => body.reasoning_effort);
  expect(efforts).toEqual(['none', 'minimal', 'minimal']);
});

test('a Claude that must think is asked for low effort, and keeps its schema', async () => {
  const { server, model } = await connect('anthropic', 'claude-fable-5');
  const refused = refusal(400, '"thinking.type" is not supported. Use "output_config.effort".');
  server.will(refused, refused);
  await drain(model, { ...background, schema: { type: 'object', additionalProperties: false } });
  expect(server.seen.at(-1)).toMatchObject({
    status: 200,
    body: { output_config: { effort: 'low', format: { type: 'json_schema' } } },
  });
});

test.each(['Unrecognized request argument supplied: reasoning_effort', 'Bad request.'])(
  'after “%s”, a background call goes without',
  async (words) => {
    const { server, model } = await connect('custom');
    server.will(refusal(400, words));
    expect((await drain(model, background)).error).toBeUndefined();
    expect(server.seen.map(({ body }) => body.reasoning_effort)).toEqual(['none', undefined]);
  },
);

test('a level that the player chose and the model refuses is told', async () => {
  const { server, model } = await connect('ollama', 'teller', { settings: { reasoning: 'low' } });
  server.will(refusal(400, '"teller" does not support thinking'));
  expect((await drain(model)).of('notice')).toMatchObject([
    { text: expect.stringContaining('Reasoning setting') },
  ]);
});

test('a background call has room to answer, whatever is set for prose', async () => {
  const settings = { replyLimit: 100, sampling: { temperature: 1.9 } };
  const { server, model } = await connect('custom', 'teller', { settings });
  await drain(model, background);
  await drain(model, { ...background, maxTokens: 200 });
  await drain(model, {
    ...background,
    messages: [MESSAGES[0], { role: 'user', content: 'word '.repeat(40_000) }],
  });
  expect(server.seen.map(({ body }) => body.max_tokens)).toEqual([8192, 2248, 100]);
  expect(server.seen[0].body).not.toHaveProperty('temperature');
});

test('tools are not offered where they would be refused, nor again after a refusal', async () => {
  const lessons = {};
  const { server, endpoint, model } = await connect('openai', 'teller', { lessons });
  expect(remoteModel(endpoint, { id: 'gpt-5.6-luna' }).hasTools).toBe(false);
  expect(model.hasTools).toBe(true);
  server.will(refusal(400, 'Function tools with reasoning_effort are not supported.'));
  await drain(model, { tools: [{ name: 'write', description: 'Writes', parameters: {} }] });
  expect(remoteModel(endpoint, { id: 'teller' }, { lessons }).hasTools).toBe(false);
});
