import { createParser } from 'eventsource-parser';
import { isTable } from '$lib/base/json';
import { LIMITS } from '$lib/base/limits';
import { endpointName, type Endpoint } from '../endpoint';
import type { Caller } from '../faults/causes';
import { blocked, cut, explain } from '../faults/explain';
import { sayWait } from '../faults/figures';
import { parseBody } from '../faults/words';
import type { ModelEvent } from '../model';
import { ModelError } from '../model-error';
import type { WireCall, StreamProgress } from './adapter';
import { adapterOf, callerOf, notAModelServer, sendHttp } from './http';

/** Seconds of silence that count as a stall: before a reply's first words, and among them. */
export interface Patience {
  first: number;
  between: number;
}

/** Each event's data, and an empty text for any other sign of life, such as a comment. */
async function* payloads(response: Response): AsyncIterable<string> {
  if (response.headers.get('content-type')?.includes('application/json')) {
    yield await response.text();
    return;
  }
  const queue: string[] = [];
  const parser = createParser({ onEvent: ({ data }) => queue.push(data) });
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  for (let read = await reader?.read(); read && !read.done; read = await reader?.read()) {
    parser.feed(read.value);
    yield* ['', ...queue.splice(0)];
  }
}

/** A call that fails or is stopped is paid for all the same. */
function* counted({ usage }: StreamProgress): Iterable<ModelEvent> {
  if (usage) yield { type: 'usage', usage };
}

/** The events that close a stream, or its fault. */
export function* conclude(progress: StreamProgress, caller: Caller): Iterable<ModelEvent> {
  const { finish, error, blockedFor } = progress;
  yield* counted(progress);
  if (error) throw explain({ body: error }, caller);
  if (finish === 'blocked') throw blocked(caller, blockedFor);
  if (!finish) throw cut(caller.name);
  for (const { name, input } of progress.tools.values()) {
    yield { type: 'tool', name, input: input || '{}' };
  }
  yield { type: 'finish', reason: finish };
}

const MOST_TOOL_CALLS = 1_000;

/** Tool calls are held until the stream ends, so no reader can apply the limit on a reply to them. */
function refuseEndlessTools({ tools }: StreamProgress, endpoint: Endpoint): void {
  const size = [...tools.values()].reduce((sum, { input }) => sum + input.length, 0);
  if (size <= LIMITS.replySize && tools.size <= MOST_TOOL_CALLS) return;
  throw new ModelError(
    'cut',
    `${endpointName(endpoint)} went past the limit of 1 MB or 1,000 tool calls for a reply, so it was stopped. Try again, or switch to another model.`,
  );
}

/** One request and its stream, with no retry. */
export async function* exchange(
  endpoint: Endpoint,
  call: WireCall,
  patience: Patience,
  signal?: AbortSignal,
): AsyncIterable<ModelEvent> {
  const adapter = adapterOf(endpoint);
  const progress: StreamProgress = { tools: new Map() };
  const connection = new AbortController();
  const hangUp = (): void => connection.abort();
  let fault: unknown;
  let seconds = patience.first;
  let stall = setTimeout(hangUp, seconds * 1000);
  signal?.throwIfAborted();
  signal?.addEventListener('abort', hangUp);
  try {
    const { path, body } = adapter.request(call);
    const response = await sendHttp(endpoint, path, {
      body,
      model: call.model,
      signal: connection.signal,
    });
    if (response.headers.get('content-type')?.includes('html')) throw notAModelServer(endpoint);
    for await (const payload of payloads(response)) {
      if (payload === '[DONE]') break;
      const chunk = payload.trim() ? parseBody(payload) : {};
      // Skipping what cannot be read could lose a directive without a word.
      if (!isTable(chunk)) progress.error = chunk || {};
      else {
        for (const event of adapter.read(chunk, progress)) {
          // Some providers are silent while they write a tool call.
          if (event.type === 'text' && !call.tools) seconds = patience.between;
          yield event;
        }
      }
      if (progress.error) break;
      refuseEndlessTools(progress, endpoint);
      clearTimeout(stall);
      stall = setTimeout(hangUp, seconds * 1000);
    }
  } catch (error) {
    if (error instanceof ModelError) fault = error;
    // Otherwise the stream broke, which matters only if the reply had not finished.
    else if (connection.signal.aborted && !progress.finish) {
      fault = new ModelError(
        'stalled',
        `${endpointName(endpoint)} stalled: it sent nothing for ${sayWait(seconds)}. Try again, or switch to another model.`,
      );
    }
    if (signal?.aborted) fault = signal.reason;
  } finally {
    clearTimeout(stall);
    signal?.removeEventListener('abort', hangUp);
    hangUp();
  }
  if (!fault) return yield* conclude(progress, callerOf(endpoint, call.model));
  yield* counted(progress);
  throw fault;
}
