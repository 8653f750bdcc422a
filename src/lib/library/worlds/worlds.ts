import type { World } from '$lib/engine/world/types';
import { isSoundCard, isSoundWorld } from '../damage';
import { db } from '$lib/storage/database';
import { forgetPermissions } from '../permissions';
import type { WorldCard, WorldRecord } from '$lib/storage/records';

/** A world's files, by the path that it refers to them with. */
export type Assets = Record<string, Uint8Array>;

export interface WorldToSave {
  world: World;
  source?: string;
  /** Given for a world that arrives whole: it replaces all of the files. Left out, they stay. */
  assets?: Assets;
  bundled?: string;
}

/** Stores the whole world or nothing. Its stories are untouched. */
export async function saveWorld({ world, source, assets, bundled }: WorldToSave): Promise<void> {
  const { id, name, description, cover } = world;
  await db.transaction('rw', db.worldCards, db.worlds, db.assets, db.settings, async () => {
    await db.worldCards.put({ id, name, description, cover, bundled, updatedAt: Date.now() });
    await db.worlds.put({ id, world, source });
    if (!assets) return;
    if (!bundled) await forgetPermissions(id);
    await db.assets.where({ worldId: id }).delete();
    await db.assets.bulkPut(
      Object.entries(assets).map(([path, bytes]) => ({ worldId: id, path, bytes })),
    );
  });
}

export async function loadWorld(id: string): Promise<WorldRecord | undefined> {
  const record = await db.worlds.get(id);
  if (!record || isSoundWorld(record)) return record;
  throw new Error(
    `The stored copy of the world "${id}" is damaged. Its stories are safe: import the world again, or restore a backup.`,
  );
}

/** Newest first, without those in the bin. */
export async function listWorlds(): Promise<WorldCard[]> {
  const cards = await db.worldCards.toArray();
  return cards
    .filter((card) => isSoundCard(card) && !card.deletedAt)
    .sort((a, b) => b.updatedAt - a.updatedAt);
}

export async function loadAsset(worldId: string, path: string): Promise<Uint8Array | undefined> {
  return (await db.assets.get([worldId, path]))?.bytes;
}

export async function loadAssets(worldId: string): Promise<Assets> {
  const records = await db.assets.where({ worldId }).toArray();
  return Object.fromEntries(records.map(({ path, bytes }) => [path, bytes]));
}

export async function saveAsset(worldId: string, path: string, bytes: Uint8Array): Promise<void> {
  await db.assets.put({ worldId, path, bytes });
}
