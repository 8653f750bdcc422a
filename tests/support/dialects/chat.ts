import { z } from 'zod';
import type { ProviderId } from '../../../src/lib/models/providers';
import {
  alternates,
  COUNTS,
  data,
  firstIssue,
  GOOD_KEY,
  isPortable,
  pieces,
  type Dialect,
  type Refusal,
  type Reply,
} from './dialect';

const error = (
  status: number,
  message: string,
  code?: string,
  headers?: Record<string, string>,
) => ({
  status,
  headers,
  body: { error: { message, type: code, code: code ?? status } },
});

const LISTED: Partial<Record<ProviderId, object>> = {
  openrouter: {
    context_length: 16_000,
    top_provider: { max_completion_tokens: 2000 },
    supported_parameters: ['tools', 'structured_outputs', 'reasoning'],
    pricing: { prompt: '0.000003', completion: '0.000015', input_cache_read: '0.0000003' },
  },
  groq: { context_window: 16_000 },
  mistral: { max_context_length: 16_000 },
  llamacpp: { meta: { n_ctx: 16_000, n_ctx_train: 128_000 } },
};
const OPEN_LISTS = ['openrouter', 'llamacpp', 'koboldcpp'];
const MODELS = ['teller', 'reasoner', 'gpt-5.6', '~anthropic/claude-sonnet-latest'];
const UNSERVED = ['o3-pro', 'gpt-5.1-codex-max'];

function bodySchema(provider: ProviderId, model: unknown) {
  const only = (...providers: ProviderId[]) => providers.includes(provider);
  const number = z.number().optional();
  const part = z.strictObject({
    type: z.literal('text'),
    text: z.string().min(1),
    ...(only('openrouter') && {
      cache_control: z.object({ type: z.literal('ephemeral') }).optional(),
    }),
    ...(model === 'gpt-5.6' && {
      prompt_cache_breakpoint: z.object({ mode: z.literal('explicit') }).optional(),
    }),
  });
  const message = z.strictObject({
    role: z.enum(['system', 'user', 'assistant']),
    content: z.union([z.string().min(1), z.array(part)]),
  });
  const shaped = z.object({
    type: z.literal('json_schema'),
    json_schema: z.object({ name: z.string(), schema: z.unknown().refine(isPortable) }),
  });
  const tool = z.object({ name: z.string(), description: z.string(), parameters: z.object({}) });
  return z.strictObject({
    model: z.string(),
    stream: z.literal(true),
    messages: z
      .array(message)
      .refine((all) => all[0]?.role === 'system' && alternates(all.slice(1))),
    [only('openai', 'groq') ? 'max_completion_tokens' : 'max_tokens']: number,
    response_format: (only('deepseek', 'groq')
      ? z.object({ type: z.literal('json_object') })
      : shaped
    ).optional(),
    tools: z
      .array(z.object({ type: z.literal('function'), function: tool }))
      .min(1)
      .optional(),
    ...(model !== 'reasoner' && {
      temperature: number,
      top_p: number,
      frequency_penalty: number,
      presence_penalty: number,
    }),
    ...(!only('openai', 'groq', 'mistral', 'deepseek') && { top_k: number }),
    ...(!only('mistral') && {
      stream_options: z.object({ include_usage: z.boolean() }).optional(),
    }),
    ...(only('openai', 'mistral') && { prompt_cache_key: z.string().max(64).optional() }),
    reasoning_effort: z.enum(['none', 'minimal', 'low', 'medium', 'high']).optional(),
    ...(only('llamacpp') && { chat_template_kwargs: z.object({}).optional() }),
    ...(only('openrouter') && { session_id: z.string().optional() }),
    ...(only('deepseek') && { thinking: z.object({ type: z.string() }).optional() }),
  });
}

function streamOf(provider: ProviderId, reply: Reply, wantsUsage: boolean): string {
  const delta = (content: object, finish: string | null = null) =>
    data({ choices: [{ index: 0, delta: content, finish_reason: finish }] });
  const thought = (text: string) =>
    provider === 'mistral'
      ? { content: [{ type: 'thinking', thinking: [{ type: 'text', text }] }] }
      : { [['deepseek', 'llamacpp'].includes(provider) ? 'reasoning_content' : 'reasoning']: text };
  const events = [
    ': keep-alive\n\n',
    delta({ role: 'assistant', content: null }),
    ...pieces(reply.thinking).map((text) => delta(thought(text))),
    ...pieces(reply.text).map((content) => delta({ content })),
    ...(reply.tools ?? []).flatMap(({ name, input }, index) =>
      [{ name }, ...pieces(JSON.stringify(input)).map((piece) => ({ arguments: piece }))].map(
        (piece) => delta({ tool_calls: [{ index, function: piece }] }),
      ),
    ),
  ].join('');
  if (reply.end === 'error') {
    const failure = { error: { message: 'The engine fell over.' } };
    return events + data(provider === 'groq' ? { choices: [], x_groq: failure } : failure);
  }
  if (reply.end) return events;
  const usage = {
    prompt_tokens: COUNTS.input,
    completion_tokens: COUNTS.output,
    ...(provider === 'deepseek'
      ? { prompt_cache_hit_tokens: COUNTS.cached }
      : { prompt_tokens_details: { cached_tokens: COUNTS.cached } }),
  };
  const finish =
    reply.finish === 'blocked'
      ? 'content_filter'
      : (reply.finish ?? (reply.tools ? 'tool_calls' : 'stop'));
  const counted = data({
    choices: [],
    ...(provider === 'groq' ? { x_groq: { usage } } : { usage }),
  });
  return `${events}${delta({}, finish)}${wantsUsage ? counted : ''}data: [DONE]\n\n`;
}

export function chatDialect(provider: ProviderId): Dialect {
  const ok = (body: unknown): Refusal => ({ status: 200, body });
  const wrongKey = (given = '') =>
    error(401, `Incorrect API key provided: ${given.slice(7)}`, 'invalid_api_key');
  return {
    headers: ['authorization', 'content-type'],
    get({ path, headers: { authorization }, body }) {
      if (path === '/v1/chat/completions') return undefined;
      if (path.startsWith('/auth?')) {
        const back = new URLSearchParams(path.slice('/auth'.length)).get('callback_url');
        return { status: 302, body: {}, headers: { location: `${back}?code=good-code` } };
      }
      if (path === '/v1/auth/keys')
        return body.code === 'good-code' ? ok({ key: GOOD_KEY }) : error(403, 'Invalid code');
      const open = path === '/v1/models' && OPEN_LISTS.includes(provider);
      if (!open && authorization !== `Bearer ${GOOD_KEY}`) return wrongKey(authorization);
      const pages: Record<string, unknown> = {
        '/v1/models': {
          data: [...MODELS, 'text-embedding-3', ...UNSERVED].map((id) => ({
            id,
            ...LISTED[provider],
          })),
        },
        '/v1/key': {},
        '/props': {},
        '/api/extra/true_max_context_length': { value: 16_000 },
        '/api/v1/models': {
          models: [
            {
              key: 'teller',
              max_context_length: 128_000,
              loaded_instances: [{ config: { context_length: 16_000 } }],
            },
          ],
        },
      };
      return path in pages ? ok(pages[path]) : error(404, 'Not found');
    },
    check({ headers: { authorization }, body }) {
      if (authorization !== `Bearer ${GOOD_KEY}`) return wrongKey(authorization);
      if (!MODELS.includes(String(body.model))) {
        return error(404, `The model \`${body.model}\` does not exist`, 'model_not_found');
      }
      const unsaid =
        provider === 'deepseek' &&
        body.response_format &&
        !/json/i.test(JSON.stringify(body.messages));
      const issue = unsaid
        ? 'The prompt must say json'
        : firstIssue(bodySchema(provider, body.model), body);
      if (!issue) return undefined;
      return provider === 'mistral'
        ? { status: 422, body: { message: { detail: [{ msg: issue }] } } }
        : error(400, issue);
    },
    faults: {
      credit:
        provider === 'openai'
          ? error(429, 'You exceeded your current quota.', 'insufficient_quota')
          : error(402, 'Pay first.'),
      rate:
        provider === 'groq'
          ? error(
              429,
              'Rate limit reached. Please try again in 20ms. See /settings/billing',
              'rate_limit_exceeded',
            )
          : error(429, 'Slow down.', undefined, { 'retry-after': '0.02' }),
      overload: error(503, 'Busy.', undefined, { 'retry-after': '0' }),
      overflow:
        provider === 'groq'
          ? error(
              413,
              'Request too large on tokens per minute (TPM): Limit 2000, Requested 19000',
              'rate_limit_exceeded',
            )
          : error(
              400,
              "This model's maximum context length is 2000 tokens.",
              'context_length_exceeded',
            ),
    },
    stream: (reply, { body }) =>
      streamOf(provider, reply, provider === 'mistral' || 'stream_options' in body),
  };
}
