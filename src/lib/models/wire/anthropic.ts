import type { ModelFacts } from '$lib/engine/prompt/model-settings';
import type { ModelEvent } from '../model';
import type { Adapter, WireCall, StreamProgress } from './adapter';
import { thinkingOf } from './anthropic-thinking';
import { breakpoints } from './cache';
import { schemaOffer } from './offers';

interface Counts {
  input_tokens?: number | null;
  output_tokens?: number;
  cache_read_input_tokens?: number | null;
  cache_creation_input_tokens?: number | null;
}

interface Event {
  index?: number;
  message?: { usage?: Counts };
  content_block?: { type?: string; name?: string };
  delta?: {
    text?: string;
    thinking?: string;
    partial_json?: string;
    stop_reason?: string | null;
    stop_details?: { explanation?: string | null } | null;
  };
  usage?: Counts;
  error?: unknown;
}

interface Page {
  data: { id: string; display_name?: string; max_input_tokens?: number; max_tokens?: number }[];
  has_more?: boolean;
  last_id?: string;
}

const FINISHES: Record<string, StreamProgress['finish']> = {
  max_tokens: 'length',
  model_context_window_exceeded: 'length',
  refusal: 'blocked',
};

/** This version of the API takes no sampling parameters, so none is sent. */
function bodyOf(call: WireCall): object {
  const { schema, optional } = call;
  const marked = breakpoints(call);
  const turns = call.messages.map(({ role, content: text }, index) => {
    const mark = marked.has(index) ? { type: 'ephemeral' } : undefined;
    return {
      role,
      content: [{ type: 'text', text, cache_control: optional({ name: 'cache_control' }, mark) }],
    };
  });
  const format = optional(
    schemaOffer('output_config.format', 'output_config', 'output format'),
    schema && { type: 'json_schema', schema },
  );
  const { thinking, effort } = thinkingOf(call);
  return {
    model: call.model,
    max_tokens: call.maxTokens,
    stream: true,
    system: turns.find(({ role }) => role === 'system')?.content,
    messages: turns.filter(({ role }) => role !== 'system'),
    thinking,
    output_config: (format ?? effort) && { format, effort },
    tools: call.tools?.map(({ parameters, ...tool }) => ({ ...tool, input_schema: parameters })),
  };
}

function* read(event: Event, progress: StreamProgress): Iterable<ModelEvent> {
  const { delta, content_block: block, index = 0 } = event;
  if (delta?.thinking) yield { type: 'thinking', text: delta.thinking };
  if (delta?.text) yield { type: 'text', text: delta.text };
  if (block?.type === 'tool_use') progress.tools.set(index, { name: block.name ?? '', input: '' });
  const tool = progress.tools.get(index);
  if (tool) tool.input += delta?.partial_json ?? '';

  progress.error ??= event.error;
  if (delta?.stop_reason === 'schema_enforcement_failed') progress.error ??= delta.stop_reason;
  if (delta?.stop_reason) progress.finish = FINISHES[delta.stop_reason] ?? 'stop';
  progress.blockedFor ??= delta?.stop_details?.explanation ?? undefined;
  const counts = event.message?.usage ?? event.usage;
  if (!counts) return;
  // The last event may repeat the input counts, or give only the output.
  const cached = counts.cache_read_input_tokens ?? 0;
  const input = (counts.input_tokens ?? 0) + cached + (counts.cache_creation_input_tokens ?? 0);
  progress.usage = {
    input: Math.max(input, progress.usage?.input ?? 0),
    cached: Math.max(cached, progress.usage?.cached ?? 0),
    output: counts.output_tokens ?? 0,
  };
}

export const anthropic: Adapter = {
  headers: (key) => ({
    'x-api-key': key,
    'anthropic-version': '2026-10-21',
    'anthropic-dangerous-direct-browser-access': 'true',
  }),
  request: (call) => ({ path: '/messages', body: bodyOf(call) }),
  read,
  async list(get) {
    const models: ModelFacts[] = [];
    let after = '';
    do {
      const page = (await get(`/models?limit=1000${after}`)) as Page;
      for (const { id, display_name, max_input_tokens, max_tokens } of page.data) {
        models.push({ id, name: display_name, context: max_input_tokens, maxOutput: max_tokens });
      }
      after = page.has_more && page.last_id ? `&after_id=${encodeURIComponent(page.last_id)}` : '';
    } while (after);
    return models;
  },
};
