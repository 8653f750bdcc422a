// What the player has typed is in the composer, in a saved reply, or kept as sent. Never nowhere.
import { isReply } from '$lib/engine/story/node';
import type { OpenStory } from './open-story';

/** `//` starts a message with a literal slash. */
export const asMessage = (typed: string): string => typed.trim().replace(/^\/\//, '/');

const joined = (...texts: string[]): string => texts.filter(Boolean).join('\n\n');

export function type(open: OpenStory, text: string): void {
  if (!open.isFollowing && text !== open.draft.text) open.setDraft({ ...open.draft, text });
}

/** Takes words out of the composer while their reply is awaited. */
export function markSent(open: OpenStory, said: string, parent: string): void {
  const { text } = open.draft;
  open.setDraft({ text: text.trim() === said ? '' : text, sent: { said, parent, at: open.now() } });
}

/** Words that nothing came of go back to the composer. */
export function settleSent(open: OpenStory, wasAnswered: boolean): void {
  const { text, sent } = open.draft;
  if (sent) open.setDraft({ text: wasAnswered ? text : joined(sent.said, text) });
}

/** Sent words come back if their tab closed before any of their reply was saved. */
export function recoverSent(open: OpenStory): void {
  const { text, sent } = open.draft;
  if (!sent) return;
  const wasAnswered = open.tree
    .childrenOf(sent.parent)
    .some(
      (node) =>
        isReply(node) &&
        node.at >= sent.at &&
        [sent.said, asMessage(sent.said)].includes(node.input.said),
    );
  open.draft = { text: wasAnswered ? text : joined(sent.said, text) };
}
