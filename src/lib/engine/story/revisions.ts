// Nothing in a node is overwritten: an edit is a revision, and the wording follows from them all.
import { isReply, type Marks, type Revision, type StoryNode, type Wording } from './node';

export const isStanding = ({ flips = 0 }: Revision): boolean => flips % 2 === 0;

const byAge = (a: Revision, b: Revision): number => a.at - b.at || (a.id < b.id ? -1 : 1);

const byFlips = (a: Revision, b: Revision): number =>
  (a.flips ?? 0) - (b.flips ?? 0) || (a.flippedAt ?? 0) - (b.flippedAt ?? 0);

export function marksOf({ isSaidHidden, isTextHidden, isBookmarked }: Marks): Marks {
  const marks = Object.entries({ isSaidHidden, isTextHidden, isBookmarked });
  return Object.fromEntries(marks.filter(([, value]) => value !== undefined));
}

export function wordingOf(node: StoryNode): Wording {
  const reply = isReply(node) && { raw: node.input.raw, said: node.input.said };
  const closing = isReply(node) && node.input.closing;
  return { text: node.text, ...reply, ...(closing && { closing }), ...marksOf(node) };
}

/** The node with these revisions added to its own. The order and any repeats do not matter. */
export function withRevisions(node: StoryNode, added: Revision[]): StoryNode {
  const byId = new Map<string, Revision>();
  for (const revision of [...(node.revisions ?? []), ...added]) {
    const known = byId.get(revision.id);
    if (!known || byFlips(revision, known) > 0) byId.set(revision.id, revision);
  }
  if (!byId.size) return node;
  const revisions = [...byId.values()].sort(byAge);
  const standing = revisions.filter(isStanding);
  const { edited, isSaidHidden, isTextHidden, isBookmarked, ...rest } = node;
  const { original = { ...wordingOf(node), ...(edited && { edited }) } } = node;
  const wording = Object.assign({}, original, ...standing) as Wording;
  const { text, raw = '', said = '', closing } = wording;
  const isEdited = original.edited ?? (text !== original.text || said !== (original.said ?? ''));
  return {
    ...rest,
    ...marksOf(wording),
    text,
    input: isReply(node)
      ? { ...node.input, raw, said, ...(closing !== undefined && { closing }) }
      : node.input,
    original,
    revisions,
    ...(isEdited && { edited: true }),
  };
}

/** A reply is saved again and again as it streams, so the copy that got furthest is the true one. */
function progressOf(node: StoryNode): number[] {
  const { raw, text, closing = '' } = node.original ?? wordingOf(node);
  const { unfinished, usage = [], cause, thinking = '' } = node;
  return [
    unfinished ? 0 : 1,
    (raw ?? text).length,
    thinking.length,
    closing.length,
    usage.length,
    cause ? 1 : 0,
  ];
}

/** Two copies of one node, as one. */
export function mergeNodes(a: StoryNode, b: StoryNode): StoryNode {
  const theirs = progressOf(b);
  const lead = progressOf(a).reduce((found, ours, i) => found || ours - (theirs[i] ?? 0), 0);
  return lead >= 0 ? withRevisions(a, b.revisions ?? []) : withRevisions(b, a.revisions ?? []);
}
