import type { StoryNode } from '$lib/engine/story/node';
import type { Story, StoryStore } from '$lib/engine/story/story';
import { isSoundStory, mendStory } from '../damage';
import { db } from '$lib/storage/database';
import { saveSummaries } from './summaries';

export interface LoadedStory {
  story: Story;
  nodes: StoryNode[];
}

/** A turn is one transaction: its node and the story's new head. */
export const storyStore: StoryStore = {
  saveSummaries,
  saveDraft: async (storyId, draft) => void (await db.drafts.put({ storyId, ...draft })),
  async save(storyId, changes, nodes) {
    await db.transaction('rw', db.stories, db.nodes, async () => {
      await db.nodes.bulkPut(nodes.map((node) => ({ ...node, storyId })));
      await db.stories.put({ ...(await db.stories.get(storyId)), ...changes } as Story);
    });
  },
};

export async function loadStory(id: string): Promise<LoadedStory | undefined> {
  const [story, nodes] = await db.transaction('r', db.stories, db.nodes, () =>
    Promise.all([db.stories.get(id), db.nodes.where({ storyId: id }).toArray()]),
  );
  return story && mendStory(story, nodes);
}

/** Latest played first, without those in the bin. */
export async function listStories(worldId?: string): Promise<Story[]> {
  const stories = await (worldId ? db.stories.where({ worldId }) : db.stories).toArray();
  return stories
    .filter((story) => isSoundStory(story) && !story.deletedAt)
    .sort((a, b) => b.updatedAt - a.updatedAt);
}

export async function renameStory(id: string, name: string): Promise<void> {
  await db.stories.update(id, { name, updatedAt: Date.now() });
}
