import { endpointName, type Endpoint } from '../endpoint';
import type { Caller } from '../faults/causes';
import { explain } from '../faults/explain';
import { parseBody } from '../faults/words';
import { ModelError } from '../model-error';
import { unreachable } from '../faults/unreachable';
import type { Adapter } from './adapter';
import { anthropic } from './anthropic';
import { chat } from './chat';
import { gemini } from './gemini';

export function adapterOf({ provider }: Endpoint): Adapter {
  return { anthropic, gemini, chat }[provider.wire ?? 'chat'];
}

export function callerOf(endpoint: Endpoint, model?: string): Caller {
  return { name: endpointName(endpoint), key: endpoint.key, model, widen: endpoint.provider.widen };
}

export function notAModelServer(endpoint: Endpoint): ModelError {
  return new ModelError(
    'unreachable',
    `${endpointName(endpoint)} answered, but not as a model server does. Check the address: most end in /v1.`,
  );
}

/** Gives a successful response, or throws its fault. An abort is thrown as it is. */
export async function sendHttp(
  endpoint: Endpoint,
  path: string,
  { body, model, signal }: { body?: object; model?: string; signal: AbortSignal },
): Promise<Response> {
  const headers = adapterOf(endpoint).headers(endpoint.key);
  const response = await fetch(endpoint.url + path, {
    method: body ? 'POST' : 'GET',
    headers: body ? { ...headers, 'content-type': 'application/json' } : headers,
    body: body && JSON.stringify(body),
    // Following a redirect would hand the key to another address.
    redirect: 'manual',
    credentials: 'omit',
    signal,
  }).catch(async () => {
    signal.throwIfAborted();
    throw await unreachable(endpoint);
  });
  if (response.ok) return response;
  const { status } = response;
  if (status < 400) {
    throw new ModelError(
      'unreachable',
      `${endpointName(endpoint)} points to another address, and your key is not sent on. Connect to that address instead.`,
    );
  }
  const complaint = parseBody(await response.text().catch(() => ''));
  const retryAfter = response.headers.get('retry-after');
  throw explain({ body: complaint, status, retryAfter }, callerOf(endpoint, model));
}
