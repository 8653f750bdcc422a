import type { ModelFacts, Sampling } from '$lib/engine/prompt/model-settings';
import { priced } from './cost';
import { nameOf, type Endpoint } from './endpoint';
import { Gauge, type GaugeSettings, type Lessons } from './gauge';
import type { Model, ModelEvent, ModelRequest } from './model';
import { ModelError } from './model-error';
import type { Call } from './wire/adapter';
import { exchange, type Patience } from './wire/exchange';

/** Seconds before each retry, where a busy provider names no wait. */
const BACKOFF = [2, 4, 8];
/** A longer wait is reported instead of sat through. */
const LONGEST_WAIT = 60;

export interface RemoteOptions {
  settings?: GaugeSettings;
  lessons?: Lessons;
  patience?: Patience;
}

function pause(seconds: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const timer = setTimeout(resolve, seconds * 1000);
    signal?.addEventListener('abort', () => {
      clearTimeout(timer);
      reject(signal.reason);
    });
  });
}

/** `top_p` and `topP` alike. */
const plain = (text: string): string => text.toLowerCase().replaceAll('_', '');

/** A model behind an address. It retries a busy provider, and drops a parameter that is refused. */
export function remoteModel(
  endpoint: Endpoint,
  facts: ModelFacts,
  options: RemoteOptions = {},
): Model {
  const { provider } = endpoint;
  const { settings = {}, lessons = {} } = options;
  // A local server may read a long prompt for minutes before its first word.
  const patience = options.patience ?? {
    first: provider.kind === 'hosted' ? 120 : 280,
    between: 45,
  };
  const gauge = new Gauge(
    { ...facts, context: facts.context || provider.context },
    settings,
    lessons,
  );
  const hasTools = facts.hasTools ?? provider.kind === 'hosted';

  function samplingFor({ schema }: ModelRequest): Sampling {
    if (!schema) return settings.sampling ?? {};
    // An answer in JSON wants no variety. Only local servers can be relied on to take that.
    return provider.kind === 'local' ? { temperature: 0 } : {};
  }

  async function* stream(request: ModelRequest): AsyncIterable<ModelEvent> {
    const refused = new Set(lessons.refused);
    for (let retries = 0; ;) {
      const offered = new Map<string, string[]>();
      const call: Call = {
        ...request,
        provider,
        model: facts.id,
        schema: facts.hasSchema === false ? undefined : request.schema,
        tools: request.tools?.length ? request.tools : undefined,
        maxTokens: gauge.replyLimit(request.maxTokens),
        sampling: samplingFor(request),
        optional(name, value, ...aliases) {
          if (value === undefined || refused.has(name)) return undefined;
          offered.set(name, [name, ...aliases]);
          return value;
        },
      };
      let begun = false;
      try {
        for await (const event of exchange(endpoint, call, patience, request.signal)) {
          begun = true;
          // Remembered only once doing without them has worked.
          if (event.type === 'finish') lessons.refused = [...refused];
          yield event.type === 'usage'
            ? { ...event, usage: priced(event.usage, facts.prices) }
            : event;
        }
        return;
      } catch (error) {
        if (begun || !(error instanceof ModelError)) throw error;
        const refusal = plain(error.facts.refusal ?? '');
        const named = [...offered].filter(([, words]) =>
          words.some((word) => refusal.includes(plain(word))),
        );
        for (const [name] of named) refused.add(name);
        if (named.length > 0) continue;

        const backoff = BACKOFF[retries++];
        if (error.kind !== 'busy' || backoff === undefined) throw error;
        const seconds = error.facts.wait ?? backoff;
        if (seconds > LONGEST_WAIT) throw error;
        yield { type: 'wait', seconds: Math.ceil(seconds), reason: `${nameOf(endpoint)} is busy` };
        await pause(seconds, request.signal);
      }
    }
  }

  return gauge.measure({ id: facts.id, hasTools, stream });
}
