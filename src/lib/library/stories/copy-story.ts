import { newId } from '$lib/base/new-id';
import { freeId } from '$lib/base/text';
import { isTurn, type StoryNode } from '$lib/engine/story/node';
import { previewOf } from '$lib/engine/story/preview';
import type { Story } from '$lib/engine/story/story';
import { db } from '$lib/storage/database';
import { transact } from '../write';
import { listStories } from './stories';
import { createStory, storyStore } from './story-store';
import { loadSummaries } from './summaries';

/** Begins another story with a path of this one, its settings and its summaries. Returns its id. */
export async function newStoryFrom(story: Story, path: readonly StoryNode[]): Promise<string> {
  const [siblings, summaries, stored] = await Promise.all([
    listStories(story.worldId),
    loadSummaries(story.id),
    db.stories.get(story.id),
  ]);
  const [id, now] = [newId(), Date.now()];
  const turn = path.filter((node) => isTurn(node) && !node.unfinished).length;
  const name = freeId(
    `${story.name}, from turn ${turn}`,
    new Set(siblings.map((each) => each.name)),
  );
  const { trail, usage, isAutoNamed, ...settings } = story;
  const place = { head: path.at(-1)?.id ?? null, turn, preview: previewOf(path) };
  const ids = new Set(path.map((node) => node.id));
  await transact(['stories', 'nodes', 'summaries'], async () => {
    await createStory(
      {
        ...settings,
        ...place,
        id,
        name,
        ownRules: stored?.ownRules,
        createdAt: now,
        updatedAt: now,
      },
      // Those calls were paid for in the story that made them.
      path.map(({ usage, ...node }) => node),
    );
    const own = summaries.filter(({ lastNode }) => ids.has(lastNode));
    await storyStore.saveSummaries(
      own.map((summary) => ({ ...summary, storyId: id })),
      [],
    );
  });
  return id;
}
