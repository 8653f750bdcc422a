import { isTable } from '$lib/base/json';
import { shorten } from '$lib/base/text';

const MOST_QUOTED = 400;

/** JSON where it is that, and otherwise the text itself. */
export function parseBody(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

/** The sentence in an error's body. OpenRouter puts that of the model's own host in `raw`. */
export function complaintWords(body: unknown): string {
  if (Array.isArray(body)) return complaintWords(body[0]);
  if (!isTable(body)) return typeof body === 'string' && !body.startsWith('<') ? body : '';
  const raw = isTable(body.metadata) ? body.metadata.raw : undefined;
  const inner = body.error ?? body.message ?? body.detail ?? body.msg;
  return (
    (raw && complaintWords(typeof raw === 'string' ? parseBody(raw) : raw)) ||
    (inner === undefined ? '' : complaintWords(inner))
  );
}

/** Providers repeat a key whole, or its two ends around stars. */
export function withoutKey(text: string, key: string): string {
  if (!key) return text;
  const isPart = (word: string): boolean =>
    word.includes('***') || word.includes(key.slice(0, 8)) || word.endsWith(key.slice(-4));
  return text
    .replaceAll(key, '…')
    .replace(/[\w*-]+(\.{3}[\w*-]+)?/g, (word) => (isPart(word) ? '…' : word));
}

/** What ends a message, where the provider said anything. */
export function quotation(words: string, key: string): string {
  const safe = withoutKey(words.slice(0, MOST_QUOTED * 4), key).replace(/\s+/g, ' ');
  return safe.trim() ? ` It said: “${shorten(safe.trim(), MOST_QUOTED)}”` : '';
}
