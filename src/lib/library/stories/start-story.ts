import { newStory } from '$lib/engine/story/story';
import { freeId } from '$lib/base/text';
import { newId } from '$lib/base/new-id';
import { listStories, storyStore } from './stories';
import { openWorld } from '../worlds/bundled';

/** Makes a story with the rules, persona and model last used, and returns its id. Play makes its opening. */
export async function startStory(worldId: string): Promise<string> {
  if (!(await openWorld(worldId)))
    throw new Error(`There is no world "${worldId}" on this device.`);
  const stories = await listStories();
  const siblings = stories.filter((story) => story.worldId === worldId);
  const name = freeId(`Story ${siblings.length + 1}`, new Set(siblings.map((story) => story.name)));
  const { rules = [], personaId, model } = stories[0] ?? {};
  const story = newStory(
    { id: newId(), worldId, name, seed: newId(), rules, personaId, model },
    Date.now(),
  );
  await storyStore.save(story.id, story, []);
  return story.id;
}
