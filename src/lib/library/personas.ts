import type { Persona } from '$lib/engine/world/types';
import { db } from '$lib/storage/database';
import { eraseRecord } from './erase';
import { changedFrom } from './merge/changed-from';
import { updateRecord } from './write';
import { bare } from './bare';

/** `slug` is the id that its file gave it, if it came from one. */
export type StoredPersona = Persona & { id: string; slug?: string };

/** By name. */
export async function listPersonas(): Promise<StoredPersona[]> {
  const all = await db.personas.toArray();
  // A file could name a picture on the web, and showing it would tell that site who is playing.
  const safe = all.map((it) =>
    it.picture?.startsWith('data:image/') ? it : { ...it, picture: undefined },
  );
  return safe.map(bare).sort((a, b) => (a.name ?? '').localeCompare(b.name ?? ''));
}

/** Stores a persona. Given the one that an editor began with, it writes only what was changed there. */
export function savePersona(persona: StoredPersona, base?: StoredPersona): Promise<void> {
  const entries = Object.entries(persona).filter(([, value]) => value);
  const filled = Object.fromEntries(entries) as StoredPersona;
  return updateRecord('personas', persona.id, (old) =>
    old && base ? { ...old, ...changedFrom(base, filled) } : filled,
  );
}

export const deletePersona = (id: string): Promise<void> => eraseRecord('personas', id);
