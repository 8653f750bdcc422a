import type { Message } from './message';
import { isReply, isTurn, proseOf, type StoryNode } from './node';

/** One of a node's two messages: the player's words, or the prose. */
export type MessagePart = 'said' | 'text';

export function isHidden(node: StoryNode, part: MessagePart): boolean {
  return (part === 'said' ? node.isSaidHidden : node.isTextHidden) ?? node.unsent ?? false;
}

/** What a node adds to the history that the model reads. */
export function messagesOf(node: StoryNode): Message[] {
  const messages: Message[] = [
    { role: 'user', content: isReply(node) && !isHidden(node, 'said') ? node.input.said : '' },
    { role: 'assistant', content: isHidden(node, 'text') ? '' : proseOf(node) },
  ];
  return messages.filter(({ content }) => content);
}

interface Recent {
  path: readonly StoryNode[];
  said?: string;
}

/** The latest messages, oldest first, with the player's new one. */
export function latestTurns(
  { path, said }: Recent,
  count: number,
  role?: Message['role'],
): Message[] {
  const newestFirst: Message[] =
    said && role !== 'assistant' ? [{ role: 'user', content: said }] : [];
  for (let i = path.length - 1; i >= 0 && newestFirst.length < count; i--) {
    for (const message of messagesOf(path[i] as StoryNode).reverse()) {
      if (!role || message.role === role) newestFirst.push(message);
    }
  }
  return newestFirst.slice(0, count).reverse();
}

export const latestMessages = (recent: Recent, count: number, role?: Message['role']): string[] =>
  latestTurns(recent, count, role).map(({ content }) => content);

/** How many have answered already, in a turn that several answer. */
export const answersSoFar = ({ path, follows }: Recent & { follows?: true }): number =>
  follows ? path.length - Math.max(0, path.findLastIndex(isTurn)) : 0;
