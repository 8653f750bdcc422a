import { z } from 'zod';
import {
  alternates,
  COUNTS,
  data,
  firstIssue,
  GOOD_KEY,
  pieces,
  type Dialect,
  type Seen,
} from './dialect';

const error = (code: number, status: string, message: string, ...details: object[]) => ({
  status: code,
  body: { error: { code, status, message, details } },
});
const invalid = (message: string, ...details: object[]) =>
  error(400, 'INVALID_ARGUMENT', message, ...details);
const quota = (quotaId: string) =>
  error(
    429,
    'RESOURCE_EXHAUSTED',
    'You exceeded your current quota, please check your plan and billing details.',
    { violations: [{ quotaId }] },
    { retryDelay: '0.02s' },
  );

const parts = z.array(z.strictObject({ text: z.string().min(1) }));
const number = z.number().optional();
const declaration = z.strictObject({
  name: z.string(),
  description: z.string(),
  parametersJsonSchema: z.object({}),
});
const bodySchema = (model: string) =>
  z.strictObject({
    systemInstruction: z.strictObject({ parts }).optional(),
    contents: z
      .array(z.strictObject({ role: z.enum(['user', 'model']), parts }))
      .refine(alternates),
    generationConfig: z
      .strictObject({
        maxOutputTokens: number,
        responseMimeType: z.literal('application/json').optional(),
        responseJsonSchema: z.object({}).optional(),
        thinkingConfig: z
          .strictObject({
            includeThoughts: z.boolean().optional(),
            ...(model.startsWith('gemini-2')
              ? { thinkingBudget: number }
              : { thinkingLevel: z.enum(['MINIMAL', 'LOW', 'MEDIUM', 'HIGH']).optional() }),
          })
          .optional(),
        ...(model !== 'reasoner' && { temperature: number, topP: number, topK: number }),
      })
      .refine((config) => !config.responseJsonSchema || config.responseMimeType),
    tools: z.array(z.strictObject({ functionDeclarations: z.array(declaration) })).optional(),
  });

const checkKey = ({ headers }: Seen) =>
  headers['x-goog-api-key'] === GOOD_KEY
    ? undefined
    : invalid('API key not valid.', { reason: 'API_KEY_INVALID' });

const modelOf = ({ path }: Seen) =>
  /^\/v1\/models\/(.+):streamGenerateContent\?alt=sse$/.exec(path)?.[1];

export const geminiDialect: Dialect = {
  headers: ['x-goog-api-key', 'content-type'],
  get(request) {
    if (modelOf(request)) return undefined;
    const listed = (id: string, method = 'generateContent') => ({
      name: `models/${id}`,
      inputTokenLimit: 16_000,
      outputTokenLimit: 2000,
      supportedGenerationMethods: [method],
    });
    const body = request.path.includes('pageToken=next')
      ? { models: [listed('teller')] }
      : {
          models: [listed('reasoner'), listed('text-embedding-3', 'embedContent')],
          nextPageToken: 'next',
        };
    return checkKey(request) ?? { status: 200, body };
  },
  check(request) {
    const model = modelOf(request) ?? '';
    const issue = firstIssue(bodySchema(model), request.body);
    const known = /^(teller$|reasoner$|gemini-)/.test(model);
    return (
      checkKey(request) ??
      (known
        ? undefined
        : error(404, 'NOT_FOUND', `models/${model} is not found for API version v1beta`)) ??
      (issue ? invalid(issue) : undefined)
    );
  },
  faults: {
    credit: quota('GenerateRequestsPerDayPerProjectPerModel'),
    rate: quota('GenerateRequestsPerMinutePerProjectPerModel'),
    overload: error(503, 'UNAVAILABLE', 'The model is overloaded.', { retryDelay: '0s' }),
    overflow: invalid(
      'The input token count (9000) exceeds the maximum number of tokens allowed (2000).',
    ),
  },
  stream(reply, { body }) {
    if (reply.finish === 'blocked' && !reply.text)
      return data({ promptFeedback: { blockReason: 'PROHIBITED_CONTENT' } });
    const events = [
      ...pieces(JSON.stringify(body).includes('includeThoughts') ? reply.thinking : '').map(
        (text) => ({ text, thought: true }),
      ),
      ...pieces(reply.text).map((text) => ({ text })),
      ...(reply.tools ?? []).map(({ name, input }) => ({ functionCall: { name, args: input } })),
    ]
      .map((part) => data({ candidates: [{ content: { role: 'model', parts: [part] } }] }))
      .join('');
    if (reply.end === 'error')
      return events + data(error(500, 'INTERNAL', 'The engine fell over.').body);
    if (reply.end) return events;
    const finishReason = { length: 'MAX_TOKENS', blocked: 'SAFETY', stop: 'STOP' }[
      reply.finish ?? 'stop'
    ];
    const usageMetadata = {
      promptTokenCount: COUNTS.input,
      cachedContentTokenCount: COUNTS.cached,
      candidatesTokenCount: COUNTS.output - 2,
      thoughtsTokenCount: 2,
    };
    return (events + data({ candidates: [{ finishReason }], usageMetadata })).replaceAll(
      '\n',
      '\r\n',
    );
  },
};
