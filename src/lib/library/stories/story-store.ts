import { isReply, type StoryNode } from '$lib/engine/story/node';
import { mergeNodes } from '$lib/engine/story/revisions';
import type { StoryStore } from '$lib/engine/story/story';
import { db } from '$lib/storage/database';
import type { StoryRecord } from '$lib/storage/records';
import { isSoundNode } from '../damage';
import { advance } from '../device';
import { leaveTombstones, takeOut } from '../erase';
import { patchRecord, putRecord, transact } from '../write';

export class ErasedError extends Error {
  override name = 'ErasedError';
  constructor() {
    super('This story was erased from this device, so nothing more was saved to it.');
  }
}

async function mustExist(storyId: string): Promise<StoryRecord> {
  const story = await db.stories.get(storyId);
  if (!story) throw new ErasedError();
  return story;
}

async function saveNodes(storyId: string, nodes: StoryNode[]): Promise<void> {
  if (!nodes.length) return;
  const stored = await db.nodes.bulkGet(nodes.map(({ id }) => [storyId, id]));
  const turns = nodes.filter((node, i) => !stored[i] && isReply(node)).length;
  const { seq } = await advance({ turns });
  await db.nodes.bulkPut(
    nodes.map((node, i) => {
      const old = stored[i];
      return { ...(old && isSoundNode(old) ? mergeNodes(node, old) : node), storyId, seq };
    }),
  );
  // A story's own place in the feed says that some of its nodes may be new.
  await db.stories.update(storyId, { seq });
}

/** Stores a new story whole or not at all. */
export function createStory(story: StoryRecord, nodes: StoryNode[] = []): Promise<void> {
  return transact(['stories', 'nodes'], async () => {
    await putRecord('stories', story);
    await saveNodes(story.id, nodes);
  });
}

/** A turn is one transaction: its node and the story's new head. No write brings an erased story back. */
export const storyStore: StoryStore = {
  save: (storyId, changes, nodes) =>
    transact(['stories', 'nodes'], async () => {
      await mustExist(storyId);
      await saveNodes(storyId, nodes);
      await patchRecord('stories', storyId, changes);
    }),
  saveDraft: (storyId, { text, sent, replaced, place }) =>
    transact(['stories', 'drafts'], async () => {
      await mustExist(storyId);
      if (text || sent || replaced || place || (await db.drafts.get(storyId)))
        await putRecord('drafts', { storyId, text: text || undefined, sent, replaced, place });
    }),
  saveSummaries: (saved, dropped) =>
    transact(['stories', 'summaries'], async () => {
      for (const { storyId, lastNode } of dropped)
        await leaveTombstones(await takeOut('summaries', [storyId, lastNode]));
      for (const summary of saved) {
        await mustExist(summary.storyId);
        await putRecord('summaries', summary);
      }
    }),
};
