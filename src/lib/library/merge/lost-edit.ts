import type { Revision, StoryNode } from '$lib/engine/story/node';

/** The wording that lost, where each side has an edit of a message that the other never saw. */
export function lostEdit({
  ours,
  theirs,
  next,
}: {
  ours?: StoryNode;
  theirs?: StoryNode;
  next: StoryNode;
}): string | undefined {
  const adds = (a?: Revision[], b?: Revision[]): boolean =>
    Boolean(a?.some(({ id }) => !b?.some((other) => other.id === id)));
  if (!adds(ours?.revisions, theirs?.revisions) || !adds(theirs?.revisions, ours?.revisions))
    return undefined;
  return [ours?.text, theirs?.text].find((text) => text !== next.text);
}
