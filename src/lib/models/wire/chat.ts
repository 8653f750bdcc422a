import type { ModelEvent } from '../model';
import { NEWER_GPT } from '../providers';
import type { Adapter, WireCall, StreamProgress } from './adapter';
import { breakpoints, cacheKey } from './cache';
import { listChatModels } from './chat-list';
import { reasoningOffer, samplingOf, schemaOffer } from './offers';

interface Part {
  text?: string;
  thinking?: Part[];
}

interface Delta {
  content?: string | Part[] | null;
  reasoning?: string | null;
  reasoning_content?: string | null;
  refusal?: string | null;
  tool_calls?: { index?: number; function?: { name?: string; arguments?: string } }[] | null;
}

interface ChatUsage {
  prompt_tokens?: number;
  completion_tokens?: number;
  prompt_tokens_details?: { cached_tokens?: number } | null;
  prompt_cache_hit_tokens?: number;
  cost?: number;
}

interface Chunk {
  /** `message` comes from a server that ignores `stream`. */
  choices?: { delta?: Delta; message?: Delta; finish_reason?: string | null; error?: unknown }[];
  usage?: ChatUsage | null;
  error?: unknown;
  x_groq?: { usage?: ChatUsage; error?: unknown };
}

/** Matched loosely, so that aliases (`~anthropic/claude-sonnet-latest`) and proxies count too. */
const CLAUDE = /claude|anthropic\//i;

function messagesOf(call: WireCall): object[] {
  const { model, provider, optional } = call;
  const claude = CLAUDE.test(model);
  // Both cache only the prefixes that are marked.
  const marks = provider.kind !== 'local' && (claude || NEWER_GPT.test(model));
  // OpenAI ignores a mark on the assistant's words.
  const marked = marks ? breakpoints(call, claude ? undefined : 'user') : undefined;
  const [field, value] = claude
    ? ['cache_control', { type: 'ephemeral' }]
    : ['prompt_cache_breakpoint', { mode: 'explicit' }];
  return call.messages.map(({ role, content }, index) =>
    marked?.has(index) && optional({ name: field }, value)
      ? { role, content: [{ type: 'text', text: content, [field]: value }] }
      : { role, content },
  );
}

function formatOf({ schema, provider }: WireCall): object | undefined {
  if (!schema) return undefined;
  if (provider.json === 'object') return { type: 'json_object' };
  return { type: 'json_schema', json_schema: { name: 'answer', strict: true, schema } };
}

/** Which levels a model takes is seldom listed, so the least is found by trying. */
function effortOf(call: WireCall): object | undefined {
  const { reasoning, provider, firstOf } = call;
  if (!reasoning) return undefined;
  const effort = (level: string): object => ({ reasoning_effort: level });
  const least = [provider.noThinking ?? effort('none'), effort('minimal'), effort('low')];
  const offer = reasoningOffer(call, 'reasoning_effort', 'reasoning', 'think', 'template_kwargs');
  return firstOf(offer, reasoning === 'least' ? least : [effort(reasoning)]);
}

function bodyOf(call: WireCall): object {
  const { provider, optional } = call;
  const limitName = provider.limitName ?? 'max_tokens';
  const limit = optional({ name: limitName }, call.maxTokens);
  const parameters = {
    stream_options: provider.noStreamOptions ? undefined : { include_usage: true },
    // A proxy may pass `max_tokens` on to a model that knows only the newer name.
    ...(limit === undefined && !provider.limitName && { max_completion_tokens: call.maxTokens }),
    ...(provider.cacheKey && { [provider.cacheKey]: cacheKey(call) }),
  };
  return {
    model: call.model,
    messages: messagesOf(call),
    stream: true,
    [limitName]: limit,
    response_format: optional(schemaOffer('response_format', 'json_object'), formatOf(call)),
    tools: call.tools?.map((tool) => ({ type: 'function', function: tool })),
    ...effortOf(call),
    ...samplingOf(call, (name) => name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`)),
    ...Object.fromEntries(
      Object.entries(parameters).map(([name, value]) => [name, optional({ name }, value)]),
    ),
  };
}

function noteFinish(reason: string, progress: StreamProgress): void {
  if (reason === 'error') progress.error ??= {};
  else if (reason === 'insufficient_system_resource') progress.error ??= { type: 'overloaded' };
  else if (reason === 'content_filter') progress.finish = 'blocked';
  else progress.finish ??= reason.endsWith('length') ? 'length' : 'stop';
}

function* read(chunk: Chunk, progress: StreamProgress): Iterable<ModelEvent> {
  const choice = chunk.choices?.[0];
  const delta = choice?.delta ?? choice?.message ?? {};
  const reasoning = delta.reasoning || delta.reasoning_content;
  if (reasoning) yield { type: 'thinking', text: reasoning };
  const parts: Part[] = Array.isArray(delta.content)
    ? delta.content
    : [{ text: delta.content ?? '' }];
  for (const { text, thinking } of parts) {
    if (thinking) yield { type: 'thinking', text: thinking.map((part) => part.text).join('') };
    if (text) yield { type: 'text', text };
  }
  for (const { index, function: piece } of delta.tool_calls ?? []) {
    // Some servers give every call the same index, or none: a name starts a new one.
    const known = progress.tools.get(index ?? progress.tools.size - 1);
    const input = piece?.arguments ?? '';
    if (piece?.name) {
      progress.tools.set(known ? progress.tools.size : (index ?? 0), { name: piece.name, input });
    } else if (known) known.input += input;
  }

  progress.error ??= chunk.error ?? choice?.error ?? chunk.x_groq?.error;
  if (delta.refusal) {
    progress.finish = 'blocked';
    progress.blockedFor = (progress.blockedFor ?? '').slice(0, 1000) + delta.refusal;
  }
  if (choice?.finish_reason) noteFinish(choice.finish_reason, progress);
  const usage = chunk.usage ?? chunk.x_groq?.usage;
  if (usage) {
    progress.usage = {
      input: usage.prompt_tokens ?? 0,
      cached: usage.prompt_tokens_details?.cached_tokens ?? usage.prompt_cache_hit_tokens ?? 0,
      output: usage.completion_tokens ?? 0,
      ...(typeof usage.cost === 'number' && { cost: usage.cost }),
    };
  }
}

export const chat: Adapter = {
  headers: (key): Record<string, string> => (key ? { authorization: `Bearer ${key}` } : {}),
  request: (call) => ({ path: '/chat/completions', body: bodyOf(call) }),
  read,
  list: listChatModels,
};
