import type { ModelFacts } from '$lib/engine/prompt/model-settings';
import type { ModelEvent } from '../model';
import type { Adapter, WireCall, StreamProgress } from './adapter';
import { NOT_FOR_TEXT } from './chat-list';
import { reasoningOffer, samplingOf, schemaOffer } from './offers';

interface Part {
  text?: string;
  thought?: boolean;
  functionCall?: { name: string; args?: object };
}

interface Chunk {
  candidates?: { content?: { parts?: Part[] }; finishReason?: string }[];
  promptFeedback?: { blockReason?: string };
  usageMetadata?: {
    promptTokenCount?: number;
    candidatesTokenCount?: number;
    thoughtsTokenCount?: number;
    cachedContentTokenCount?: number;
  };
  error?: unknown;
}

interface Page {
  models: {
    name: string;
    displayName?: string;
    inputTokenLimit?: number;
    outputTokenLimit?: number;
    supportedGenerationMethods?: string[];
  }[];
  nextPageToken?: string;
}

const BLOCKS = /SAFETY|PROHIBITED_CONTENT|RECITATION|BLOCKLIST|SPII|ESCALATION|MODEL_ARMOR/;
const bareId = (name: string): string => name.replace(/^models\//, '');

/** Gemini 2.5 takes a budget of tokens, and later ones a level. Its Pro takes no less than 128. */
const BUDGETS = { least: [0, 128], low: [1024], medium: [4096], high: [-1] };
const LEVELS = { least: ['MINIMAL', 'LOW'], low: ['LOW'], medium: ['MEDIUM'], high: ['HIGH'] };

/** Thoughts are billed either way, but sent only if asked for. */
function thinkingOf(call: WireCall): object | undefined {
  const { reasoning, model, background, firstOf } = call;
  const shown = background ? {} : { includeThoughts: true };
  const offer = reasoningOffer(call, 'thinkingConfig', 'thinking', 'thought', 'invalid argument');
  if (!reasoning) return background ? undefined : firstOf(offer, [shown]);
  const budgets = BUDGETS[reasoning].map((thinkingBudget) => ({
    ...(thinkingBudget !== 0 && shown),
    thinkingBudget,
  }));
  const levels = LEVELS[reasoning].map((thinkingLevel) => ({ ...shown, thinkingLevel }));
  return firstOf<object>(offer, /gemini-2/.test(model) ? budgets : levels);
}

function bodyOf(call: WireCall): object {
  const { messages, schema, tools, maxTokens, optional } = call;
  const system = messages.find(({ role }) => role === 'system');
  const shape = optional(
    schemaOffer('responseJsonSchema', 'responseMimeType', 'JSON mode'),
    schema,
  );
  return {
    systemInstruction: system && { parts: [{ text: system.content }] },
    contents: messages
      .filter((message) => message !== system)
      .map(({ role, content: text }) => ({
        role: role === 'user' ? role : 'model',
        parts: [{ text }],
      })),
    generationConfig: {
      maxOutputTokens: optional({ name: 'maxOutputTokens' }, maxTokens),
      responseMimeType: shape && 'application/json',
      responseJsonSchema: shape,
      thinkingConfig: thinkingOf(call),
      ...samplingOf(call, (name) => name),
    },
    tools: tools && [
      {
        functionDeclarations: tools.map(({ parameters, ...tool }) => ({
          ...tool,
          parametersJsonSchema: parameters,
        })),
      },
    ],
  };
}

function* read(chunk: Chunk, progress: StreamProgress): Iterable<ModelEvent> {
  const candidate = chunk.candidates?.[0];
  for (const { text, thought, functionCall: call } of candidate?.content?.parts ?? []) {
    if (text) yield { type: thought ? 'thinking' : 'text', text };
    if (call) {
      const input = JSON.stringify(call.args ?? {});
      progress.tools.set(progress.tools.size, { name: call.name, input });
    }
  }

  progress.error ??= chunk.error;
  const reason = candidate?.finishReason;
  progress.blockedFor ??=
    chunk.promptFeedback?.blockReason ?? (BLOCKS.test(reason ?? '') ? reason : undefined);
  if (progress.blockedFor) progress.finish = 'blocked';
  else if (reason === 'STOP') progress.finish = 'stop';
  else if (reason === 'MAX_TOKENS' || reason === 'CONTINUATION') progress.finish = 'length';
  else if (reason) progress.error ??= reason;
  const usage = chunk.usageMetadata;
  if (usage) {
    progress.usage = {
      input: usage.promptTokenCount ?? 0,
      cached: usage.cachedContentTokenCount ?? 0,
      output: (usage.candidatesTokenCount ?? 0) + (usage.thoughtsTokenCount ?? 0),
    };
  }
}

export const gemini: Adapter = {
  headers: (key) => ({ 'x-goog-api-key': key }),
  request: (call) => ({
    path: `/models/${encodeURIComponent(bareId(call.model))}:streamGenerateContent?alt=sse`,
    body: bodyOf(call),
  }),
  read,
  async list(get) {
    const models: ModelFacts[] = [];
    let next = '';
    do {
      const page = (await get(`/models?pageSize=1000${next}`)) as Page;
      for (const model of page.models) {
        const writes = model.supportedGenerationMethods?.includes('generateContent');
        if (writes === false || NOT_FOR_TEXT.test(model.name)) continue;
        models.push({
          id: bareId(model.name),
          name: model.displayName,
          context: model.inputTokenLimit,
          maxOutput: model.outputTokenLimit,
        });
      }
      next = page.nextPageToken ? `&pageToken=${encodeURIComponent(page.nextPageToken)}` : '';
    } while (next);
    return models;
  },
};
