import { memo } from '$lib/base/memo';
import type { Scene } from '../step/step';
import type { Message } from '../story/message';
import { messagesOf } from '../story/messages';
import { memberName, type StoryNode } from '../story/node';
import type { PromptRecord } from '../story/trace';
import type { PromptPart } from '../story/prompt-part';
import type { World } from '../world/types';
import { measureText, type TokenRates } from '$lib/base/tokens';

/** What a provider adds around each message. */
export const MESSAGE_TOKENS = 4;
/** A trim leaves history at this share of its room, so that the next trim is many turns away. */
const SHARE_AFTER_TRIM = 0.7;
/** Below this share, the room must have grown, and earlier turns come back. */
const SHARE_TO_REFILL = 0.35;

/** A member's reply is marked with a cue, which does no harm if the model writes one in its turn. */
function markedMessages(node: StoryNode, world?: World): Message[] {
  const name = memberName(node, world);
  return messagesOf(node).map((message) =>
    name && message.role === 'assistant'
      ? { ...message, content: `[speaker: ${name}]\n${message.content}` }
      : message,
  );
}

const sizeOf = memo((node: StoryNode) => {
  const messages = markedMessages(node);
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
export function earliestFitting(path: readonly StoryNode[], room: HistoryRoom, share = 1): number {
  let tokens = room.tokens * share;
  let messages = room.messages || Infinity;
  for (let i = path.length - 1; i >= 0; i--) {
    const node = path[i] as StoryNode;
    tokens -= nodeTokens(node, room.rates);
    messages -= sizeOf(node).messages;
    if (tokens < 0 || messages < 0) return i + 1;
  }
  return 0;
}

export function nodeTokens(node: StoryNode, rates: TokenRates): number {
  const { spaced, dense, messages } = sizeOf(node);
  // One more for each message, since its own estimate is rounded up.
  return spaced * rates.spaced + dense * rates.dense + messages * (MESSAGE_TOKENS + 1);
}

export function lastRecord(path: readonly StoryNode[]): PromptRecord | undefined {
  return path.findLast((node) => node.trace.prompt)?.trace.prompt;
}

/** Where a trim made now would fall. */
export function freshTrimPoint(path: readonly StoryNode[], room: HistoryRoom): number {
  const newestReply = path.findLastIndex((node) => node.text);
  return Math.max(
    earliestFitting(path, room),
    Math.min(earliestFitting(path, room, SHARE_AFTER_TRIM), newestReply),
  );
}

/**
 * How many nodes to leave out. It keeps the last turn's answer while it can, for a provider's cache,
 * and otherwise prefers the end of a summary, so that nothing falls between that and the history.
 */
export function trimPoint(
  path: readonly StoryNode[],
  room: HistoryRoom,
  summaryEnds: number[],
): number {
  const last = lastRecord(path)?.trimmed ?? 0;
  const fitting = earliestFitting(path, room);
  if (!fitting) return 0;
  const sparse = earliestFitting(path, room, SHARE_TO_REFILL);
  const suits = (point: number): boolean => point >= fitting && point <= sparse;
  return suits(last) ? last : (summaryEnds.findLast(suits) ?? freshTrimPoint(path, room));
}

export function historyParts({ path, world }: Scene, trimmed: number): PromptPart[] {
  return path.slice(trimmed).flatMap((node) =>
    markedMessages(node, world).map(({ role, content }) => ({
      origin: 'history' as const,
      id: node.id,
      role,
      text: content,
    })),
  );
}
