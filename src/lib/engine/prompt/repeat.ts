import type { Prompt } from './build';
import type { PromptPart } from '../story/prompt-part';
import type { PromptRecord } from '../story/trace';

type Repeat = NonNullable<PromptRecord['repeat']>;

function sharedLength(a: string, b: string): number {
  if (a === b) return a.length;
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

const isSame = (a: PromptPart, b?: PromptPart): boolean => a.role === b?.role && a.text === b.text;

/** The part at which a prompt left the last one, if that was before the end of the last one's history. */
function breaker(last: Prompt, { parts, record }: Prompt): Repeat['brokenBy'] {
  const at = last.parts.findIndex((part, i) => !isSame(part, parts[i]));
  const [old, next] = [last.parts[at], parts[at]];
  const end = last.parts.findLastIndex(
    ({ role, origin }) => role === 'system' || origin === 'history',
  );
  if (!old || !next || at > end) return undefined;
  if (old.role !== 'system' && next.role !== 'system' && record.trimmed !== last.record.trimmed)
    return { origin: 'trim' };
  // Either the old part is gone or changed, or a new one came in ahead of it.
  const { origin, id } =
    parts.slice(at).some((part) => isSame(old, part)) &&
    !last.parts.some((part) => isSame(next, part))
      ? next
      : old;
  return { origin, ...(id && { id }) };
}

/** How much of a prompt repeats the start of the last one, which is what a provider can cache. */
export function repeatOf(last: Prompt, prompt: Prompt): Repeat {
  let shared = 0;
  for (const [i, { role, content }] of prompt.messages.entries()) {
    const old = last.messages[i];
    if (old?.role !== role) break;
    shared += sharedLength(content, old.content);
    if (content !== old.content) break;
  }
  const total = prompt.messages.reduce((sum, { content }) => sum + content.length, 0);
  const brokenBy = breaker(last, prompt);
  return { share: Math.round((1000 * shared) / total) / 1000, ...(brokenBy && { brokenBy }) };
}
