// One tab writes a story. Any other follows it.
import { mergeNodes } from '$lib/engine/story/revisions';
import { recoverSent } from '../core/draft';
import type { OpenStory } from '../core/open-story';
import type { Saved } from '../core/setup';

/** Takes in what was saved elsewhere. Nothing is written. */
export function follow(open: OpenStory, { story, nodes = [], summaries, draft }: Saved): void {
  const { tree, memory, saver, isFollowing } = open;
  for (const node of nodes) {
    const known = tree.get(node.id);
    tree.put(known ? mergeNodes(known, node) : node);
  }
  // The writer's own copy is the newer one until its saves have landed.
  const isCurrent = !saver.isBehind && story.updatedAt >= open.story.updatedAt;
  if (isFollowing || isCurrent) open.story = story;
  if (isFollowing && draft) open.draft = draft;
  if (summaries) {
    memory.summaries.clear();
    for (const summary of summaries) memory.summaries.set(summary.lastNode, summary);
  }
  open.stand(open.story.head, nodes.length > 0);
  open.emit({ type: 'change' });
}

export function setFollowing(open: OpenStory, isFollowing: boolean): void {
  if (isFollowing === open.isFollowing) return;
  open.isFollowing = isFollowing;
  if (isFollowing) open.live?.controller.abort();
  else recoverSent(open);
  open.emit({ type: 'change' });
}
