import { newId } from '$lib/base/new-id';
import { freeId, slug as slugOf } from '$lib/base/text';
import type { StoryRule } from '$lib/engine/story/story';
import type { Persona } from '$lib/engine/world/types';
import type { Report } from '$lib/formats/common/report';
import type { StoryFile } from '$lib/formats/items/story';
import { idFromContent } from '$lib/storage/format-1';
import { isSame } from '../merge/same';
import { listPersonas, savePersona } from '../personas';
import { listRules } from '../rules/rules';
import { asNode, asStory } from '../stories/stories';
import { createStory, storyStore } from '../stories/story-store';
import { transact } from '../write';
import { isSameRule } from './questions';

/** The id of a persona that has all that this one has, made if there is none. */
export async function importPersona(given: Persona, wanted?: string): Promise<string> {
  const persona: Persona = Object.fromEntries(Object.entries(given).filter(([, text]) => text));
  const all = await listPersonas();
  const same = all.find((known) => isSame(known, { ...known, ...persona }));
  if (same) return same.id;
  const slug = wanted ?? (slugOf(persona.name ?? '') || 'persona');
  // The same file makes the same persona on every device.
  const id = freeId(idFromContent(slug, persona), new Set(all.map((known) => known.id)));
  await savePersona({ ...persona, id, slug });
  return id;
}

/** A rule that is here already is shared. Any other stays the story's own, and changes nothing else. */
async function placeRules(
  { story, rules = [] }: StoryFile,
  report: Report,
): Promise<{ rules: string[]; ownRules?: StoryRule[] }> {
  const known = rules.length ? await listRules() : [];
  const ownRules: StoryRule[] = [];
  const uids = new Map<string, string>();
  for (const { uid, ...rule } of rules) {
    const same = known.find((other) => isSameRule(other, rule));
    const placed = same?.uid ?? `${rule.id}-${newId()}`;
    uids.set(uid, placed);
    if (same) continue;
    ownRules.push({ ...rule, uid: placed });
    report.change('Rules that came with it apply to this story alone', rule.name ?? rule.id);
  }
  return {
    rules: story.rules.map((uid) => uids.get(uid) ?? uid),
    ownRules: ownRules.length ? ownRules : undefined,
  };
}

/** Stores a whole story or nothing, and returns its id, which is a new one unless it is given. */
export function saveStory(
  file: StoryFile,
  worldId: string,
  report: Report,
  given: { id?: string; personaId?: string } = {},
): Promise<string> {
  const { story, nodes, summaries = [], persona, draft } = file;
  const { id = newId() } = given;
  return transact('all', async () => {
    const personaId = given.personaId ?? (persona && (await importPersona(persona)));
    const rules = await placeRules(file, report);
    await createStory(
      // A file never chooses which of the player's connections is called.
      { ...asStory(story), ...rules, id, worldId, personaId, model: undefined },
      nodes.map((node) => asNode({ ...node, storyId: id })),
    );
    await storyStore.saveSummaries(
      summaries.map((summary) => ({ ...summary, storyId: id })),
      [],
    );
    if (draft) await storyStore.saveDraft(id, { text: draft });
    return id;
  });
}
