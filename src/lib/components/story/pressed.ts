import { isReply, type StoryNode } from '$lib/engine/story/node';

/** The press of a button that also sent words. It is drawn as a part of their turn. */
export function pressBefore(
  before: StoryNode | undefined,
  words: { joined?: true } | undefined,
): StoryNode | undefined {
  return words?.joined && before?.input.kind === 'action' && before.trace.rulings
    ? before
    : undefined;
}

export const wordsIn = (node: StoryNode | undefined): { joined?: true } | undefined =>
  node && isReply(node) ? node.input : undefined;
