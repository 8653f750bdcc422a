import { memo } from '../memo';
import { messagesOf } from '../story/messages';
import type { StoryNode } from '../story/node';
import type { PromptPart } from './part';
import { measureText, type TokenRates } from './tokens';

/** What a provider adds around each message. */
export const MESSAGE_TOKENS = 4;
/** A trim leaves history at this share of its room, so that the next trim is many turns away. */
const SHARE_AFTER_TRIM = 0.65;
/** Below this share, the room must have grown, and earlier turns come back. */
const SHARE_TO_REFILL = 0.35;

const sizeOf = memo((node: StoryNode) => {
  const messages = messagesOf(node);
  return {
    messages: messages.length,
    ...measureText(messages.map(({ content }) => content).join('')),
  };
});

export interface HistoryRoom {
  tokens: number;
  messages?: number;
  rates: TokenRates;
}

/** The earliest node from which the rest of the path fits. It reads only the nodes that fit. */
function earliestFitting(path: readonly StoryNode[], room: HistoryRoom, share: number): number {
  let tokens = room.tokens * share;
  let messages = room.messages || Infinity;
  for (let i = path.length - 1; i >= 0; i--) {
    const size = sizeOf(path[i] as StoryNode);
    tokens -=
      size.spaced * room.rates.spaced +
      size.dense * room.rates.dense +
      size.messages * MESSAGE_TOKENS;
    messages -= size.messages;
    if (tokens < 0 || messages < 0) return i + 1;
  }
  return 0;
}

/** How many nodes to leave out. It keeps the last turn's answer while it can, for a provider's cache. */
export function trimPoint(path: readonly StoryNode[], room: HistoryRoom): number {
  const last = path.findLast((node) => node.trace.prompt)?.trace.prompt?.trimmed ?? 0;
  const fitting = earliestFitting(path, room, 1);
  if (!fitting) return 0;
  if (last >= fitting && last <= earliestFitting(path, room, SHARE_TO_REFILL)) return last;
  const newestReply = path.findLastIndex((node) => node.text);
  return Math.max(fitting, Math.min(earliestFitting(path, room, SHARE_AFTER_TRIM), newestReply));
}

export function historyParts(path: readonly StoryNode[], trimmed: number): PromptPart[] {
  return path
    .slice(trimmed)
    .flatMap((node) =>
      messagesOf(node).map(({ role, content }) => ({
        origin: 'history' as const,
        id: node.id,
        role,
        text: content,
      })),
    );
}
