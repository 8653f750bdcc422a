import { ModelError } from './model-error';
import type { Provider } from './providers';

/** A provider at an address, with the key that goes there and nowhere else. */
export interface Endpoint {
  provider: Provider;
  url: string;
  key: string;
}

const LOOPBACK = /^(localhost|.*\.localhost|127(\.\d+){3}|\[::1\])$/;
const PRIVATE = /^((10(\.\d+)|192\.168|172\.(1[6-9]|2\d|3[01]))(\.\d+){2}|.*\.local|[^.]+)$/;

export function addressSpace(url: string): 'loopback' | 'local' | 'public' {
  const { hostname } = new URL(url);
  if (LOOPBACK.test(hostname)) return 'loopback';
  return PRIVATE.test(hostname) ? 'local' : 'public';
}

/** What messages call it. */
export function endpointName({ provider, url }: Pick<Endpoint, 'provider' | 'url'>): string {
  return provider.kind === 'other' ? new URL(url).host : provider.name;
}

/** Takes an address as people type or paste it: with no scheme, no `/v1`, or a whole route. */
function cleanAddress(typed: string, provider: Provider): string {
  const text = typed.trim() || provider.url;
  const hasScheme = text.includes('://');
  const whole = hasScheme ? text : `http://${text}`;
  // The address is never quoted, in case a key was pasted there.
  if (!URL.canParse(whole) || !/^https?:/i.test(whole)) {
    throw new ModelError(
      'unreachable',
      'That is not a web address. It should look like http://localhost:9931/v1.',
    );
  }
  const url = new URL(whole);
  if (url.username || url.password || url.search) {
    throw new ModelError(
      'unreachable',
      'An address cannot hold a password or a “?” part. Remove it, and give the key separately.',
    );
  }
  if (!hasScheme && addressSpace(whole) === 'public') url.protocol = 'https:';
  const path = url.pathname.replace(/\/+$/, '');
  const base = path.replace(/\/(chat\/completions|messages|models)$/, '');
  return url.origin + (path || provider.kind === 'hosted' ? base : '/v1');
}

/** Takes a key as people paste it: with spaces, quotes, or the word Bearer. */
function cleanKey(typed: string): string {
  const key = typed
    .replace(/\p{Cf}/gu, '')
    .trim()
    .replace(/^["'“‘]|["'”’]$/g, '')
    .replace(/^Bearer\s+/i, '');
  if (/[^ -~]/.test(key)) {
    throw new ModelError(
      'key',
      'That key has a line break or a character that keys never have. Copy it again, whole.',
    );
  }
  return key;
}

/** An empty address means the provider's own. */
export function endpointOf(provider: Provider, url: string, key: string): Endpoint {
  return { provider, url: cleanAddress(url, provider), key: cleanKey(key) };
}
