import { freeId, slug } from '$lib/base/text';
import type { Note } from '$lib/engine/memory/codex';
import { NARRATOR } from '$lib/engine/state/cast';
import type { Entry, Member } from '$lib/engine/world/types';
import { ownCopyOf } from './own-copy';
import { transact } from '../write';
import { saveEdition } from '../worlds/save-edition';
import { keepVersion } from '../worlds/versions';
import { openWorld } from '../worlds/bundled';

/** An entry's text is run, and a note's came from a model. */
const asText = (text: string): string => text.replace(/\{(?=\{)/g, '{ ').replaceAll('<%', '‹%');

/** Adds a note to a world as a keyed entry. Given `knowing`, it is kept to them and the narrator. */
export async function saveNoteAsEntry(
  worldId: string,
  { name, aliases, facts }: Note,
  knowing?: Member[],
): Promise<Entry> {
  const base = await openWorld(worldId);
  if (!base) throw new Error('This story’s world is no longer in the library.');
  const { entries, cast = [] } = base.world;
  const own = knowing?.filter(({ id }) => cast.some((member) => member.id === id));
  const entry: Entry = {
    id: freeId(slug(name) || 'note', new Set(entries.map(({ id }) => id))),
    name,
    text: asText(`${name}: ${facts.map(({ text }) => text).join(' ')}`),
    keys: [name, ...aliases].map((key) => asText(key).replace(/^\/+/, '')).filter(Boolean),
    wholeWords: true,
    ...(own && { knownTo: [NARRATOR, ...own.map(({ id }) => id)] }),
  };
  await transact('all', async () => {
    const id = await ownCopyOf(base.id);
    await keepVersion(id);
    const world = { ...base.world, entries: [...entries, entry] };
    await saveEdition(id, base, { world, source: base.source });
  });
  return entry;
}
