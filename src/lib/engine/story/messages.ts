import type { Message } from './message';
import { isReply, type StoryNode } from './node';

/** What a node adds to the history that the model reads. */
export function messagesOf(node: StoryNode): Message[] {
  if (node.unsent) return [];
  const messages: Message[] = [
    { role: 'user', content: isReply(node) ? node.input.said : '' },
    { role: 'assistant', content: node.text },
  ];
  return messages.filter(({ content }) => content);
}

/** The latest messages' text, oldest first, with the player's new one. */
export function latestMessages(
  { path, said }: { path: readonly StoryNode[]; said?: string },
  count: number,
  role?: Message['role'],
): string[] {
  const newestFirst = said && role !== 'assistant' ? [said] : [];
  for (let i = path.length - 1; i >= 0 && newestFirst.length < count; i--) {
    for (const message of messagesOf(path[i] as StoryNode).reverse()) {
      if (!role || message.role === role) newestFirst.push(message.content);
    }
  }
  return newestFirst.slice(0, count).reverse();
}
