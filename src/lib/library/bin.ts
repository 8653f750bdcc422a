import { db } from '$lib/storage/database';

export async function binWorld(id: string): Promise<void> {
  await db.worldCards.update(id, { deletedAt: Date.now() });
}

export async function binStory(id: string): Promise<void> {
  await db.stories.update(id, { deletedAt: Date.now() });
}

export async function restoreWorld(id: string): Promise<void> {
  await db.worldCards.update(id, { deletedAt: undefined });
}

export async function restoreStory(id: string): Promise<void> {
  await db.stories.update(id, { deletedAt: undefined });
}

const DAY = 24 * 60 * 60 * 1000;
export const BIN_DAYS = 30;

export interface Binned {
  kind: 'world' | 'story';
  id: string;
  name: string;
  daysLeft: number;
}

export async function listBin(now = Date.now()): Promise<Binned[]> {
  const [worlds, stories] = await Promise.all([db.worldCards.toArray(), db.stories.toArray()]);
  const binned = (
    kind: Binned['kind'],
    { id, name, deletedAt }: { id: string; name: string; deletedAt?: number },
  ): Binned[] =>
    deletedAt ? [{ kind, id, name, daysLeft: Math.ceil(BIN_DAYS - (now - deletedAt) / DAY) }] : [];
  return [
    ...worlds.flatMap((card) => binned('world', card)),
    ...stories.flatMap((story) => binned('story', story)),
  ];
}

async function eraseStory(storyId: string): Promise<void> {
  await db.nodes.where({ storyId }).delete();
  await db.summaries.where({ storyId }).delete();
  await db.drafts.delete(storyId);
  await db.stories.delete(storyId);
}

/** Removes it for good. A world takes its stories and files with it. */
export function erase({ kind, id }: Pick<Binned, 'kind' | 'id'>): Promise<void> {
  return db.transaction('rw', db.tables, async () => {
    if (kind === 'story') return eraseStory(id);
    for (const storyId of await db.stories.where({ worldId: id }).primaryKeys())
      await eraseStory(storyId);
    await db.assets.where({ worldId: id }).delete();
    await db.worldVersions.where({ worldId: id }).delete();
    // A world's own settings are named `KIND:ID`. A later world with this id must not inherit them.
    await db.settings.filter(({ name }) => /:(.*)/s.exec(name)?.[1] === id).delete();
    await db.worlds.delete(id);
    await db.worldCards.delete(id);
  });
}

export async function eraseExpired(now = Date.now()): Promise<void> {
  for (const binned of await listBin(now)) if (binned.daysLeft <= 0) await erase(binned);
}
