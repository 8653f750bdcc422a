// What the player has typed is in the composer, in a saved reply, or kept as sent. Never nowhere.
import { equal, without } from '$lib/base/json';
import type { MessagePart } from '$lib/engine/story/messages';
import { isReply } from '$lib/engine/story/node';
import type { Draft } from '$lib/engine/story/story';
import type { OpenStory } from './open-story';

/** `//` starts a message with a literal slash. */
export const asMessage = (typed: string): string => typed.trim().replace(/^\/\//, '/');

const joined = (...texts: string[]): string => texts.filter(Boolean).join('\n\n');

export function type(open: OpenStory, text: string): void {
  if (!open.isFollowing && text !== open.draft.text) open.setDraft({ ...open.draft, text });
}

export const editBox = (nodeId: string, part: MessagePart): string => `${part} ${nodeId}`;

/** Keeps what is typed in a box other than the composer. With no text, the box is emptied. */
export function typeIn(open: OpenStory, box: string, text?: string): void {
  const { boxes: old = {}, ...rest } = open.draft;
  const boxes = text === undefined ? without(old, box) : { ...old, [box]: text };
  if (open.isFollowing || old[box] === text) return;
  open.boxesUsed.add(box);
  open.setDraft(Object.keys(boxes).length ? { ...rest, boxes } : rest);
}

/** Puts a suggestion in the composer. What the player had typed is kept, however many follow. */
export function fill(open: OpenStory, text: string): void {
  const { draft, suggested } = open;
  const own = draft.text === suggested || draft.text === text ? '' : draft.text.trim();
  const replaced = joined(draft.replaced ?? '', own);
  open.suggested = text;
  if (!open.isFollowing) open.setDraft({ ...draft, text, replaced: replaced || undefined });
}

/** Brings back what a suggestion replaced, or with `isWanted` false, lets it go. */
export function restoreReplaced(open: OpenStory, isWanted = true): void {
  const { text, replaced = '', ...rest } = open.draft;
  const restored = joined(replaced, text === open.suggested ? '' : text);
  if (!open.isFollowing) open.setDraft({ ...rest, text: isWanted ? restored : text });
}

export function keepPlace(open: OpenStory, place: Draft['place']): void {
  if (open.isFollowing || equal(place, open.draft.place)) return;
  open.setDraft({ ...open.draft, place }, false);
}

/** Takes words out of the composer while their reply is awaited. */
export function markSent(open: OpenStory, said: string, parent: string): void {
  const { text, sent } = open.draft;
  const wasTyped = text.trim() === said;
  open.setDraft(
    { ...open.draft, text: wasTyped ? '' : text, sent: { said, parent, at: open.now() } },
    !wasTyped && sent?.said !== said,
  );
}

/** Words that nothing came of go back to the composer. */
export function settleSent(open: OpenStory, wasAnswered: boolean): void {
  const { text, sent, ...rest } = open.draft;
  if (sent) open.setDraft({ ...rest, text: wasAnswered ? text : joined(sent.said, text) });
}

/** Sent words come back if their tab closed before any of their reply was saved. */
export function recoverSent(open: OpenStory): void {
  const { text, sent, ...rest } = open.draft;
  if (!sent) return;
  const wasAnswered = open.tree
    .childrenOf(sent.parent)
    .some(
      (node) =>
        isReply(node) &&
        node.at >= sent.at &&
        [sent.said, asMessage(sent.said)].includes(node.input.said),
    );
  open.draft = { ...rest, text: wasAnswered ? text : joined(sent.said, text) };
}
