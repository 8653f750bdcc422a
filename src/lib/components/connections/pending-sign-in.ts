import { beginSignIn } from '$lib/models/remote/pkce';
import type { KeyKeeping, Connection } from '$lib/library/connections/connections';

const NAME = 'taleloom-sign-in';

/** What has to outlast the trip to the provider's page. */
interface PendingSignIn {
  url: string;
  keeping: KeyKeeping;
  saved?: Connection;
  verifier: string;
  /** The screen to come back to. */
  hash: string;
}

export async function leaveToSignIn(wish: Omit<PendingSignIn, 'verifier' | 'hash'>): Promise<void> {
  const { page, verifier } = await beginSignIn(wish.url, location.origin + location.pathname);
  const pending: PendingSignIn = { ...wish, verifier, hash: location.hash };
  sessionStorage.setItem(NAME, JSON.stringify(pending));
  location.assign(page);
}

export function takePendingSignIn(): PendingSignIn | undefined {
  const stored = sessionStorage.getItem(NAME);
  sessionStorage.removeItem(NAME);
  return stored ? (JSON.parse(stored) as PendingSignIn) : undefined;
}
