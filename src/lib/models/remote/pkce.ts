import type { Endpoint } from '../endpoint';
import { ModelError } from '../model-error';
import { sendHttp } from '../wire/http';

const base64url = (bytes: Uint8Array): string =>
  btoa(String.fromCharCode(...bytes))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');

/** OpenRouter's sign-in page, and the secret that later proves the code is ours. */
export async function beginSignIn(
  url: string,
  callback: string,
): Promise<{ page: string; verifier: string }> {
  const verifier = base64url(crypto.getRandomValues(new Uint8Array(32)));
  const digest = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(verifier));
  const query = new URLSearchParams({
    callback_url: callback,
    code_challenge: base64url(new Uint8Array(digest)),
    code_challenge_method: 'S256',
  });
  return { page: new URL(`/auth?${query}`, url).href, verifier };
}

export async function redeemCode(
  endpoint: Endpoint,
  code: string,
  verifier: string,
): Promise<string> {
  const body = { code, code_verifier: verifier, code_challenge_method: 'S256' };
  try {
    const response = await sendHttp(endpoint, '/auth/keys', {
      body,
      signal: AbortSignal.timeout(30_000),
    });
    const { key } = (await response.json()) as { key?: unknown };
    if (typeof key === 'string') return key;
  } catch (error) {
    if (error instanceof ModelError && error.kind === 'unreachable') throw error;
  }
  throw new ModelError(
    'key',
    'OpenRouter did not accept the sign-in, which lasts ten minutes and works once. Sign in again.',
  );
}
