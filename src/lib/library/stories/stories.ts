import { isReply, type StoryNode } from '$lib/engine/story/node';
import type { Story } from '$lib/engine/story/story';
import { db } from '$lib/storage/database';
import type { NodeRecord, StoryRecord } from '$lib/storage/records';
import { arrived } from '../arrival';
import { mendStory } from '../damage';
import { isSoundStory } from '../soundness';
import { patchRecord, transact } from '../write';

export interface LoadedStory {
  story: Story;
  nodes: StoryNode[];
}

export const asStory = ({ clock, seq, deletedAt, ownRules, apart, ...story }: StoryRecord): Story =>
  story;

export function asNode({ storyId, seq, standIn, ...node }: NodeRecord): StoryNode {
  // The prose is mostly the start of the reply as written, and a slice of that takes no more memory.
  if (isReply(node) && node.input.raw.startsWith(node.text))
    node.text = node.input.raw.slice(0, node.text.length);
  return node;
}

/** With `seq`, the place in the feed of changes up to which it was read. */
export async function loadStory(id: string): Promise<(LoadedStory & { seq: number }) | undefined> {
  await arrived(id);
  const [story, nodes, device] = await db.transaction('r', db.stories, db.nodes, db.device, () =>
    Promise.all([
      db.stories.get(id),
      db.nodes.where(':id').between([id], [id, []]).toArray(),
      db.device.get('this'),
    ]),
  );
  if (!story) return undefined;
  const mended = await mendStory(story, nodes);
  return { story: asStory(story), nodes: mended.map(asNode), seq: device?.seq ?? 0 };
}

/** Latest played first, without those in the bin. */
export async function listStories(worldId?: string): Promise<Story[]> {
  const stories = await (worldId ? db.stories.where({ worldId }) : db.stories).toArray();
  return stories
    .filter((story) => isSoundStory(story) && !story.deletedAt)
    .sort((a, b) => b.updatedAt - a.updatedAt)
    .map(asStory);
}

export const renameStory = (id: string, name: string): Promise<void> =>
  transact(['stories'], async () => {
    const last = (await db.stories.get(id))?.updatedAt ?? 0;
    await patchRecord('stories', id, {
      name,
      isAutoNamed: undefined,
      updatedAt: Math.max(Date.now(), last + 1),
    });
  });
