import { equal } from '$lib/base/json';
import { freeId, slug } from '$lib/base/text';
import type { Persona } from '$lib/engine/world/types';
import type { StoryFile } from '$lib/formats/story/story-file';
import { db } from '$lib/storage/database';
import { newId } from '$lib/base/new-id';
import { storyStore } from '../stories/stories';

/** The id of a persona that has all that this one has, made if there is none. */
export async function savePersona(persona: Persona, wanted?: string): Promise<string> {
  const all = await db.personas.toArray();
  const same = all.find((known) => equal(known, { ...known, ...persona }));
  if (same) return same.id;
  const base = wanted ?? (slug(persona.name ?? '') || 'persona');
  return db.personas.put({ ...persona, id: freeId(base, new Set(all.map(({ id }) => id))) });
}

/** Stores a whole story or nothing, under a new id, which it returns. */
export async function saveStory(file: StoryFile, worldId: string): Promise<string> {
  const { story, nodes, summaries = [], rules = [], persona, draft } = file;
  const id = newId();
  const tables = [db.stories, db.nodes, db.summaries, db.drafts, db.personas, db.rules];
  await db.transaction('rw', tables, async () => {
    const personaId = persona && (await savePersona(persona));
    // A file never chooses which of the player's connections is called.
    await storyStore.save(id, { ...story, id, worldId, personaId, model: undefined }, nodes);
    await db.summaries.bulkPut(summaries.map((summary) => ({ ...summary, storyId: id })));
    if (draft) await db.drafts.put({ storyId: id, text: draft });
    for (const rule of rules) if (!(await db.rules.get(rule.id))) await db.rules.put(rule);
  });
  return id;
}
