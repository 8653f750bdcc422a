import type { ModelFacts, Reasoning, Sampling } from '$lib/engine/prompt/model-settings';
import { priced } from '../cost';
import { endpointName, type Endpoint } from '../endpoint';
import { Gauge, type GaugeSettings, type SizedRequest } from '../gauge';
import { tellOnce, type Lessons } from '../lessons';
import type { Model, ModelEvent } from '../model';
import { ModelError } from '../model-error';
import { NEWER_GPT } from '../providers';
import type { WireCall } from '../wire/adapter';
import { exchange, type Patience } from '../wire/exchange';
import { Offered } from './parameters';
import { pause, retryDelay } from './retry';

/** Under this reply limit, a model left to reason may never get to its reply. */
const ROOM_TO_REASON = 2048;

export interface RemoteOptions {
  settings?: GaugeSettings;
  lessons?: Lessons;
  patience?: Patience;
}

/** A model behind an address. It retries a passing fault, and drops a parameter that is refused. */
export function remoteModel(
  endpoint: Endpoint,
  facts: ModelFacts,
  options: RemoteOptions = {},
): Model {
  const { provider } = endpoint;
  const { settings = {}, lessons = {} } = options;
  const name = endpointName(endpoint);
  // A local server may read a long prompt for minutes before its first word.
  const patience = options.patience ?? {
    first: provider.kind === 'hosted' ? 120 : 280,
    between: 45,
  };
  const context = facts.context || provider.context;
  // Newer GPTs take tools only with reasoning off, and do better with reasoning than with tools.
  const mayHaveTools = provider.kind === 'hosted' && !NEWER_GPT.test(facts.id);
  const hasTools = !lessons.refusesTools && (facts.hasTools ?? mayHaveTools);

  function samplingFor({ schema, background, sampling }: SizedRequest): Sampling {
    if (!schema && !background) return { ...settings.sampling, ...sampling };
    // Bookkeeping wants no variety. Only local servers can be relied on to take that.
    return provider.kind === 'local' ? { temperature: schema ? 0 : 0.3 } : {};
  }

  function reasoningFor({ background, maxTokens }: SizedRequest): Reasoning | undefined {
    if (background) return 'least';
    return settings.reasoning ?? (maxTokens < ROOM_TO_REASON ? 'least' : undefined);
  }

  const callFor = (request: SizedRequest, { optional, firstOf }: Offered): WireCall => ({
    ...request,
    provider,
    model: facts.id,
    schema: facts.hasSchema === false ? undefined : request.schema,
    tools: request.tools?.length ? request.tools : undefined,
    sampling: samplingFor(request),
    reasoning: facts.hasReasoning === false ? undefined : reasoningFor(request),
    isReasoningChosen: !request.background && settings.reasoning !== undefined,
    optional,
    firstOf,
  });

  function* tellMissed({ missed }: Offered): Iterable<ModelEvent> {
    for (const label of missed) {
      const text = `${name} does not take ${label} for ${facts.name || facts.id}, so it is left out.`;
      yield* tellOnce(lessons, label, text);
    }
  }

  async function* stream(request: SizedRequest): AsyncIterable<ModelEvent> {
    const refused = new Set(lessons.refused);
    for (let retries = 0; ;) {
      const offered = new Offered(refused);
      const call = callFor(request, offered);
      let begun = false;
      try {
        for await (const event of exchange(endpoint, call, patience, request.signal)) {
          if (!begun && event.type !== 'usage') {
            begun = true;
            // Remembered only once doing without them has worked.
            lessons.refused = [...new Set([...(lessons.refused ?? []), ...refused])];
            yield* tellMissed(offered);
          }
          yield event.type === 'usage'
            ? { ...event, usage: priced(event.usage, facts.prices) }
            : event;
        }
        return;
      } catch (error) {
        if (begun || !(error instanceof ModelError)) throw error;
        // A model's own name may hold a word such as "thinking".
        const refusal = error.facts.refusal?.replaceAll(facts.id, '');
        if (refusal && call.tools && /\btools?\b|function.call/i.test(refusal)) {
          lessons.refusesTools = true;
          throw error;
        }
        if (refusal && offered.giveUp(refusal)) continue;
        const seconds = retryDelay(error, retries++);
        if (seconds === undefined) throw error;
        const reason = `${name} ${error.kind === 'busy' ? 'is busy' : 'had a fault'}`;
        yield { type: 'wait', seconds: Math.ceil(seconds), reason };
        await pause(seconds, request.signal);
      }
    }
  }

  return new Gauge({ ...facts, context }, settings, lessons).measure({ hasTools, stream });
}
