import type { Message } from '../story/message';
import type { PromptPart } from '../story/prompt-part';

/** Providers want the user to speak first, and a story starts with the narrator. */
const FIRST_USER_TURN = '[The story so far.]';

/** One system message, then alternating turns that start with the user. */
export function assemble(parts: PromptPart[]): { messages: Message[]; stableMessages: number } {
  const messages: Message[] = [{ role: 'system', content: '' }];
  let stableMessages: number | undefined;
  for (const { role, text, origin } of parts) {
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
