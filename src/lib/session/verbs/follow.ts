// One tab writes a story. Any other follows it.
import { equal } from '$lib/base/json';
import { mergeNodes } from '$lib/engine/story/revisions';
import type { Draft, Story } from '$lib/engine/story/story';
import { recoverSent } from '../core/draft';
import type { OpenStory } from '../core/open-story';
import type { Saved } from '../core/setup';

/** A field that was cleared is absent once it is stored. */
const asStored = (story: Story): object =>
  Object.fromEntries(Object.entries(story).filter(([, value]) => value !== undefined));

/** Takes in what was saved elsewhere. Nothing is written. */
export function follow(open: OpenStory, { story, nodes = [], summaries }: Saved): void {
  const { tree, memory, saver, isFollowing } = open;
  const merged = nodes.flatMap((node) => {
    const known = tree.get(node.id);
    const next = known ? mergeNodes(known, node) : node;
    return equal(next, known) ? [] : next;
  });
  // The writer's own copy is the newer one until its saves have landed.
  const isCurrent = isFollowing || (!saver.isBehind && story.updatedAt >= open.story.updatedAt);
  const hasStory = isCurrent && !equal(asStored(open.story), asStored(story));
  const hasSummaries =
    summaries?.length !== memory.summaries.size ||
    summaries.some(({ lastNode, text, edits, notes }) => {
      const known = memory.summaries.get(lastNode);
      return known?.text !== text || known.edits !== edits || known.notes?.length !== notes?.length;
    });
  // A tab hears of its own saves too.
  if (!merged.length && !hasStory && !hasSummaries) return;

  for (const node of merged) tree.put(node);
  if (hasStory) open.story = story;
  if (summaries && hasSummaries) {
    memory.summaries.clear();
    for (const summary of summaries) memory.summaries.set(summary.lastNode, summary);
  }
  open.stand(
    open.story.head,
    merged.some(({ id, depth }) => open.path[depth]?.id === id),
  );
  open.emit({ type: 'change' });
}

/** The writer takes a stored draft too, when a restore has brought words that it has not seen. */
export function followDraft(open: OpenStory, draft: Draft = { text: '' }): void {
  const { isFollowing, typed, saver } = open;
  const isOwn = draft.text === open.draft.text || typed.includes(draft.text);
  const isBusy = draft.sent !== undefined || saver.hasDraft;
  const brought = Object.entries(draft.boxes ?? {}).filter(([box]) => !open.boxesUsed.has(box));
  if (isFollowing || (!isOwn && !isBusy)) open.draft = draft;
  else if (!brought.length) return;
  else
    open.draft = { ...open.draft, boxes: { ...open.draft.boxes, ...Object.fromEntries(brought) } };
  open.emit({ type: 'draft' });
}

export function setFollowing(open: OpenStory, isFollowing: boolean): void {
  if (isFollowing === open.isFollowing) return;
  open.isFollowing = isFollowing;
  if (isFollowing) open.live?.controller.abort();
  else recoverSent(open);
  open.emit({ type: 'change' });
}
