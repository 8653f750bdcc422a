import { db } from '$lib/storage/database';

/** The tables in which a value that lost may await the player's choice. */
export const CLASHING = [
  ...(['worlds', 'assets', 'stories', 'summaries', 'drafts'] as const),
  ...(['personas', 'rules', 'connections', 'settings'] as const),
];

/** Reads no record, so that the library's first screen can ask. */
export async function hasClashes(): Promise<boolean> {
  const counts = CLASHING.map((table) => db.table(table).where('clock.clashed').equals(1).count());
  return (await Promise.all(counts)).some(Boolean);
}
