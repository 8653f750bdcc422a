import type { Message } from '../story/message';
import type { PromptPart } from '../story/prompt-part';
import { defuse, sealed } from '../story/tags';

/** Providers want the user to speak first, and a story starts with the narrator. */
const FIRST_USER_TURN = '[The story so far.]';

/** Puts each run of parts inside its tag, and keeps the player's words out of all of them. */
function withTags(parts: PromptPart[]): PromptPart[] {
  const runs: [PromptPart, ...PromptPart[]][] = [];
  for (const part of parts) {
    const run = runs.at(-1);
    if (part.tag && run?.[0].tag === part.tag) run.push(part);
    else runs.push([part]);
  }
  return runs.map((run) => {
    const [first] = run;
    const text = run.map((part) => part.text).join('\n\n');
    if (first.tag) return { ...first, text: sealed(first.tag, [text]) };
    return first.origin === 'history' || first.origin === 'message'
      ? { ...first, text: defuse(text) }
      : first;
  });
}

/** One system message, then alternating turns that start with the user. */
export function assemble(parts: PromptPart[]): { messages: Message[]; stableMessages: number } {
  const messages: Message[] = [{ role: 'system', content: '' }];
  let stableMessages: number | undefined;
  for (const { role, text, origin } of withTags(parts)) {
    if (role === 'assistant' && messages.length === 1)
      messages.push({ role: 'user', content: FIRST_USER_TURN });
    const last = messages.at(-1);
    if (last?.role === role) last.content += last.content ? `\n\n${text}` : text;
    else messages.push({ role, content: text });
    const repeats =
      role === 'system' || origin === 'history' || origin === 'summary' || origin === 'pins';
    if (!repeats) stableMessages ??= messages.length - 1;
  }
  return { messages, stableMessages: stableMessages ?? messages.length - 1 };
}
