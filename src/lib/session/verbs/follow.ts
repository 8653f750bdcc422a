// One tab writes a story. Any other follows it.
import { equal } from '$lib/base/json';
import { mergeNodes } from '$lib/engine/story/revisions';
import type { Draft, Story, Summary } from '$lib/engine/story/story';
import { recoverSent } from '../core/draft';
import type { OpenStory } from '../core/open-story';
import type { Saved } from '../core/setup';

/** A field that was cleared is absent once it is stored. */
const asStored = (record: Story | Summary | undefined): object =>
  Object.fromEntries(Object.entries(record ?? {}).filter(([, value]) => value !== undefined));

/** Takes in what was saved elsewhere. Nothing is written. */
export function follow(open: OpenStory, { story, nodes = [], summaries }: Saved): void {
  const { tree, saver, isFollowing } = open;
  if (summaries)
    followSummaries(
      open,
      summaries,
      summaries.map(({ lastNode }) => lastNode),
    );
  const merged = nodes.flatMap((node) => {
    const known = tree.get(node.id);
    const next = known ? mergeNodes(known, node) : node;
    return equal(next, known) ? [] : next;
  });
  // The writer's own copy is the newer one until its saves have landed.
  const isCurrent = isFollowing || (!saver.isBehind && story.updatedAt >= open.story.updatedAt);
  const hasStory = isCurrent && !equal(asStored(open.story), asStored(story));
  // A tab hears of its own saves too.
  if (!merged.length && !hasStory) return;

  for (const node of merged) tree.put(node);
  if (hasStory) open.story = story;
  open.stand(open.story.head, merged);
  open.emit({ type: 'change' });
}

/** Takes in the summaries that changed elsewhere. `lastNodes` names all that are still stored. */
export function followSummaries(open: OpenStory, changed: Summary[], lastNodes: string[]): void {
  const { summaries } = open.memory;
  const stored = new Set(lastNodes);
  const gone = [...summaries.keys()].filter((lastNode) => !stored.has(lastNode));
  const news = changed.filter(
    (each) => !equal(asStored(each), asStored(summaries.get(each.lastNode))),
  );
  for (const lastNode of gone) summaries.delete(lastNode);
  for (const summary of news) summaries.set(summary.lastNode, summary);
  if (gone.length || news.length) open.emit({ type: 'change' });
}

/** The writer takes a stored draft too, when a restore has brought words that it has not seen. */
export function followDraft(open: OpenStory, draft: Draft = { text: '' }): void {
  const { isFollowing, typed, saver } = open;
  const isOwn = draft.text === open.draft.text || typed.includes(draft.text);
  // Once its last save has come back, no earlier one can.
  if (draft.text === open.draft.text && !saver.hasDraft) open.typed = [];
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
