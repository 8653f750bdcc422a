import { z } from 'zod';
import {
  alternates,
  COUNTS,
  data,
  firstIssue,
  GOOD_KEY,
  isPortable,
  pieces,
  type Dialect,
  type Seen,
} from './dialect';

const error = (
  status: number,
  type: string,
  message: string,
  headers?: Record<string, string>,
) => ({
  status,
  headers,
  body: { type: 'error', error: { type, message } },
});
const invalid = (message: string) => error(400, 'invalid_request_error', message);

const blocks = z.array(
  z.strictObject({
    type: z.literal('text'),
    text: z.string().min(1),
    cache_control: z.object({ type: z.literal('ephemeral') }).optional(),
  }),
);
const bodySchema = z
  .strictObject({
    model: z.string(),
    max_tokens: z.int().positive(),
    stream: z.literal(true),
    system: blocks.optional(),
    messages: z
      .array(z.strictObject({ role: z.enum(['user', 'assistant']), content: blocks }))
      .refine(alternates),
    thinking: z
      .union([
        z.strictObject({ type: z.enum(['disabled', 'between_tools']) }),
        z.strictObject({ type: z.literal('adaptive'), display: z.literal('summarized') }),
        z.strictObject({ type: z.literal('enabled'), budget_tokens: z.int().min(1024) }),
      ])
      .optional(),
    output_config: z
      .strictObject({
        format: z
          .object({ type: z.literal('json_schema'), schema: z.unknown().refine(isPortable) })
          .optional(),
        effort: z.enum(['low', 'medium', 'high']).optional(),
      })
      .optional(),
    tools: z
      .array(
        z.strictObject({ name: z.string(), description: z.string(), input_schema: z.object({}) }),
      )
      .optional(),
  })
  .refine((body) => JSON.stringify(body).split('"cache_control"').length <= 5, 'At most 4 marks');

function checkHeaders({ headers }: Seen) {
  if (headers['x-api-key'] !== GOOD_KEY)
    return error(401, 'authentication_error', 'invalid x-api-key');
  if (headers['anthropic-version'] !== '2026-10-21')
    return invalid('anthropic-version is required');
  if (headers['anthropic-dangerous-direct-browser-access'] !== 'true')
    return invalid('No browsers');
}

const event = (type: string, rest: object = {}) => `event: ${type}\n${data({ type, ...rest })}`;

export const anthropicDialect: Dialect = {
  headers: [
    'x-api-key',
    'anthropic-version',
    'anthropic-dangerous-direct-browser-access',
    'content-type',
  ],
  get(request) {
    if (request.path === '/v1/messages') return undefined;
    const more = !request.path.includes('after_id=reasoner');
    const id = more ? 'reasoner' : 'teller';
    const page = {
      data: [{ id, max_input_tokens: 16_000, max_tokens: 2000 }],
      has_more: more,
      last_id: id,
    };
    return checkHeaders(request) ?? { status: 200, body: page };
  },
  check(request) {
    const { model } = request.body;
    const issue = firstIssue(bodySchema, request.body);
    const known = /^(teller$|reasoner$|claude-)/.test(String(model));
    return (
      checkHeaders(request) ??
      (known ? undefined : error(404, 'not_found_error', `model: ${model}`)) ??
      (issue ? invalid(issue) : undefined)
    );
  },
  faults: {
    credit: invalid('Your credit balance is too low to access the API.'),
    rate: error(429, 'rate_limit_error', 'Slow down.', { 'retry-after': '0.02' }),
    overload: error(529, 'overloaded_error', 'Overloaded', { 'retry-after': '0' }),
    overflow: invalid('prompt is too long: 9000 tokens > 2000 maximum'),
  },
  stream(reply) {
    const content: [object, object[]][] = [
      [
        { type: 'thinking' },
        pieces(reply.thinking).map((thinking) => ({ type: 'thinking_delta', thinking })),
      ],
      [
        { type: 'text', text: '' },
        pieces(reply.text).map((text) => ({ type: 'text_delta', text })),
      ],
      ...(reply.tools ?? []).map(({ name, input }): [object, object[]] => [
        { type: 'tool_use', name, input: {} },
        pieces(JSON.stringify(input)).map((piece) => ({
          type: 'input_json_delta',
          partial_json: piece,
        })),
      ]),
    ];
    const usage = {
      input_tokens: 5,
      cache_creation_input_tokens: 15,
      cache_read_input_tokens: COUNTS.cached,
      output_tokens: 1,
    };
    const events = [
      event('message_start', { message: { usage } }),
      event('ping'),
      event('some_later_kind'),
      ...content.flatMap(([block, deltas], index) => [
        event('content_block_start', { index, content_block: block }),
        ...deltas.map((delta) => event('content_block_delta', { index, delta })),
        event('content_block_stop', { index }),
      ]),
    ].join('');
    if (reply.end === 'error')
      return (
        events + event('error', { error: { type: 'api_error', message: 'The engine fell over.' } })
      );
    if (reply.end) return events;
    const reason = {
      length: 'max_tokens',
      blocked: 'refusal',
      stop: reply.tools ? 'tool_use' : 'end_turn',
    }[reply.finish ?? 'stop'];
    const last = { delta: { stop_reason: reason }, usage: { output_tokens: COUNTS.output } };
    return events + event('message_delta', last) + event('message_stop');
  },
};
