import { isReply, type StoryNode } from '$lib/engine/story/node';
import { mergeNodes } from '$lib/engine/story/revisions';
import type { StoryStore } from '$lib/engine/story/story';
import { db } from '$lib/storage/database';
import type { StoryRecord } from '$lib/storage/records';
import { isSoundNode } from '../soundness';
import { advanced, readDevice } from '../device';
import { leaveTombstones, takeOut } from '../erase';
import { isSame } from '../merge/same';
import { mergeShapeOf } from '../merge/shapes';
import { stamp } from '../merge/stamp';
import { patchRecord, putRecord, transact } from '../write';
import { takeKeptValues } from './keep';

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

/** Returns this write's place and writer, and those that change the state in a way not stored before. */
async function saveNodes(
  storyId: string,
  nodes: StoryNode[],
): Promise<{ seq: number; writer: string; played: StoryNode[] }> {
  const [stored, before] = await Promise.all([
    db.nodes.bulkGet(nodes.map(({ id }) => [storyId, id])),
    readDevice(),
  ]);
  const turns = nodes.filter((node, i) => !stored[i] && isReply(node)).length;
  const device = advanced(before, { turns });
  const { seq, writer } = device;
  const merged = nodes.map((node, i) => {
    const old = stored[i];
    return { ...(old && isSoundNode(old) ? mergeNodes(node, old) : node), storyId, seq };
  });
  await Promise.all([db.device.put(device), db.nodes.bulkPut(merged)]);
  return { seq, writer, played: merged.filter(({ patch }, i) => !isSame(patch, stored[i]?.patch)) };
}

/** Stores a new story whole or not at all. */
export function createStory(story: StoryRecord, nodes: StoryNode[] = []): Promise<void> {
  return transact(['stories', 'nodes'], async () => {
    await saveNodes(story.id, nodes);
    await putRecord('stories', story);
  });
}

/** A turn is one transaction: its node and the story's new head. No write brings an erased story back. */
export const storyStore: StoryStore = {
  save: (storyId, given, nodes) =>
    transact(['stories', 'nodes', 'worldCards', 'worlds', 'kept'], async () => {
      const story = await mustExist(storyId);
      // The tab that made a name may not have heard that the player gave one.
      const { name, isAutoNamed, ...rest } = given;
      const changes = isAutoNamed && !story.isAutoNamed ? rest : given;
      if (!nodes.length) return patchRecord('stories', storyId, changes);
      const { seq, writer, played } = await saveNodes(storyId, nodes);
      // Even unchanged, it takes its nodes' place in the feed, which is how they are found there.
      await db.stories.put({
        ...stamp(story, { ...story, ...changes }, writer, mergeShapeOf('stories')),
        seq,
      });
      await takeKeptValues(story, played);
    }),
  saveDraft: (storyId, draft) =>
    transact(['stories', 'drafts'], async () => {
      await mustExist(storyId);
      if (Object.values(draft).some(Boolean) || (await db.drafts.get(storyId)))
        await putRecord('drafts', { ...draft, storyId, text: draft.text || undefined });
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
