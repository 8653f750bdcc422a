import type { WireCall } from './adapter';

/**
 * The messages that end a reusable prefix: the system message, the end of the stable history, and
 * where that ended one turn ago, which is what the provider has cached.
 */
export function breakpoints(
  { messages, stableMessages = 0 }: WireCall,
  role?: 'user',
): Set<number> {
  if (stableMessages === 0) return new Set();
  let last = Math.min(stableMessages, messages.length) - 1;
  if (role && messages[last]?.role !== role) last--;
  return new Set([0, last - 2, last].filter((index) => index >= 0));
}

/** The same for every turn that shares a system message, and says nothing about it. */
export function cacheKey({ messages, stableMessages }: WireCall): string | undefined {
  if (!stableMessages) return undefined;
  let hash = 0;
  for (const character of messages[0]?.content ?? '') {
    hash = (Math.imul(hash, 31) + character.charCodeAt(0)) >>> 0;
  }
  return `taleloom-${hash.toString(36)}`;
}
