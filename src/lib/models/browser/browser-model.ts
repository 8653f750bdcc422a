import type { ModelFacts, ModelSettings } from '$lib/engine/prompt/model-settings';
import { errorMessage } from '$lib/base/text';
import { Gauge, type SizedRequest } from '../gauge';
import type { Lessons } from '../lessons';
import type { Model, ModelEvent } from '../model';
import type { StreamProgress } from '../wire/adapter';
import { chat } from '../wire/chat';
import { conclude } from '../wire/exchange';

/** A few words a second make a longer reply a long wait. */
const REPLY_LIMIT = 400;

const CALLER = {
  name: 'The in-browser model',
  key: '',
  widen: 'Raise the context size in the connection’s settings, or play a smaller world.',
};

/** A context takes memory too, and a large file leaves less of it. */
export const contextFor = (fileBytes: number): number => (fileBytes < 800e6 ? 8192 : 4096);

/** Settles as `work` does, or at once when the player stops. */
export function unlessStopped<T>(work: Promise<T>, signal?: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    signal?.addEventListener('abort', () => reject(signal.reason));
    work.then(resolve, reject);
  });
}

/** Runs the file kept under `fileId`. The runtime loads with the first request. */
export function browserModel(
  fileId: string,
  facts: ModelFacts,
  settings: ModelSettings,
  lessons: Lessons,
): Model {
  const context = settings.context ?? facts.context ?? contextFor(Infinity);
  const replyLimit = settings.replyLimit ?? REPLY_LIMIT;
  const gauge = new Gauge({ ...facts, context }, { replyLimit }, lessons);

  async function* stream(request: SizedRequest): AsyncIterable<ModelEvent> {
    const { messages, schema, background, maxTokens, signal } = request;
    const { loadModel } = await import('./runtime');
    const wllama = await unlessStopped(loadModel(fileId, context), signal);
    const sampling =
      schema || background
        ? { temperature: schema ? 0 : 0.3 }
        : { ...settings.sampling, ...request.sampling };
    const progress: StreamProgress = { tools: new Map() };
    const done = new AbortController();
    const parameters = {
      messages,
      max_tokens: maxTokens,
      temperature: sampling.temperature,
      top_p: sampling.topP,
      top_k: sampling.topK,
      frequency_penalty: sampling.frequencyPenalty,
      presence_penalty: sampling.presencePenalty,
      response_format: schema && {
        type: 'json_schema' as const,
        json_schema: { name: 'answer', schema },
      },
      stream_options: { include_usage: true },
      abortSignal: done.signal,
    };
    try {
      const reply = await wllama.createChatCompletion({ ...parameters, stream: true });
      const chunks = reply[Symbol.asyncIterator]();
      for (;;) {
        const next = await unlessStopped(chunks.next(), signal);
        if (next.done) break;
        yield* chat.read(next.value, progress);
      }
    } catch (error) {
      signal?.throwIfAborted();
      progress.error = errorMessage(error);
    } finally {
      done.abort();
    }
    yield* conclude(progress, CALLER);
  }

  return gauge.measure({ stream });
}
