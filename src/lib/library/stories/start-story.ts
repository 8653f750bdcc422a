import { newId } from '$lib/base/new-id';
import { newStory, type Story } from '$lib/engine/story/story';
import { UNNAMED_STORY } from '$lib/engine/story/story-name';
import { db } from '$lib/storage/database';
import { addOnsToStartWith } from '../add-ons/settings';
import { openWorld } from '../worlds/bundled';
import { listStories } from './stories';
import { createStory } from './story-store';

/** Makes a story with the default add-ons, and the rules, persona and model last used, and returns its id. Play makes its opening. */
export async function startStory(
  idOrSlug: string,
  chosen: Partial<Pick<Story, 'rules' | 'personaId'>> = {},
): Promise<string> {
  const worldId = (await openWorld(idOrSlug))?.id;
  if (worldId === undefined) throw new Error(`There is no world "${idOrSlug}" on this device.`);
  const stories = await listStories();
  const naming = { name: UNNAMED_STORY, isAutoNamed: true } as const;
  const last = stories[0] && (await db.stories.get(stories[0].id));
  const { personaId, model, ownRules = [] } = last ?? {};
  const rules = (last?.rules ?? []).filter((uid) => !ownRules.some((rule) => rule.uid === uid));
  const kept = (await db.kept.get(worldId))?.values;
  const addOns = await addOnsToStartWith(worldId);
  const story = newStory(
    {
      id: newId(),
      worldId,
      ...naming,
      ...(addOns.length > 0 && { addOns }),
      seed: newId(),
      rules,
      personaId,
      model,
      kept,
      ...chosen,
    },
    Date.now(),
  );
  await createStory(story);
  return story.id;
}
