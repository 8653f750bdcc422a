// Every request to the sync server goes through here. Each failure leaves as a fault with its fix.
import { encodeText, toBase64 } from '$lib/formats/containers/bytes';
import type { SyncAccess } from '$lib/storage/sync-records';
import { faultIn, SyncFault, type SyncFaultKind } from './sync-faults';

export type Login = Pick<SyncAccess, 'address' | 'user' | 'password'>;

const PATIENCE_MS = 120_000;
const PROBE_MS = 10_000;
/** The password goes to this address and no other, and the browser adds nothing of its own. */
const PRIVATE = { credentials: 'omit', referrerPolicy: 'no-referrer', redirect: 'error' } as const;

function isMixedContent(address: string): boolean {
  const { protocol, hostname } = new URL(address);
  const isLoopback = /^(127\.[\d.]+|\[::1\]|(.+\.)?localhost)$/.test(hostname);
  return globalThis.location?.protocol === 'https:' && protocol === 'http:' && !isLoopback;
}

/** A browser does not say why a request failed, so this asks again in ways that fail differently. */
async function causeOfSilence(address: string, headers: HeadersInit): Promise<SyncFaultKind> {
  const answers = (options: RequestInit): Promise<boolean> =>
    fetch(address, { ...PRIVATE, ...options, signal: AbortSignal.timeout(PROBE_MS) }).then(
      () => true,
      () => false,
    );
  if (isMixedContent(address)) return 'plain-http';
  if (!(await answers({ mode: 'no-cors', redirect: 'follow' }))) return 'offline';
  return (await answers({ headers })) ? 'dropped' : 'cors';
}

export function requestsTo({ address, user, password }: Login): {
  request(url: string, options?: RequestInit): Promise<Response>;
  /** For one document of many that the server would not take. */
  refusalOf(result: object): SyncFault;
} {
  const authorization = `Basic ${toBase64(encodeText(`${user}:${password}`))}`;
  return {
    async request(url, { method, body, signal } = {}) {
      const headers = {
        authorization,
        accept: 'application/json',
        ...(body && { 'content-type': 'application/json' }),
      };
      const limit = AbortSignal.timeout(PATIENCE_MS);
      const until = signal ? AbortSignal.any([signal, limit]) : limit;
      let response: Response, text: string;
      try {
        response = await fetch(url, { ...PRIVATE, method, body, headers, signal: until });
        text = await response.text();
      } catch (cause) {
        if (signal?.aborted) throw cause;
        throw new SyncFault(await causeOfSilence(address, { authorization }), { cause });
      }
      const { ok, status } = response;
      const fault = ok ? !/^\s*[[{]/.test(text) && 'not-couchdb' : faultIn(status, text);
      if (fault) throw new SyncFault(fault, { cause: text });
      return new Response(text, { status });
    },
    refusalOf(result) {
      const text = JSON.stringify(result);
      const status = /too_large/.test(text) ? 413 : /forbidden|unauthorized/.test(text) ? 403 : 500;
      return new SyncFault(faultIn(status, text) ?? 'server', { cause: result });
    },
  };
}
