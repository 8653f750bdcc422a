import Dexie from 'dexie';
import { errorMessage } from '$lib/base/text';
import type { Assets, MediaFile } from '$lib/formats/items/imported';
import { db } from '$lib/storage/database';
import { eraseRecord } from '../erase';
import { meanwhile, putRecord } from '../write';
import { loadAsset } from './load-asset';

export async function loadAssets(worldId: string): Promise<Assets> {
  const records = await db.assets.where({ worldId }).toArray();
  return Object.fromEntries(records.map(({ path, bytes }) => [path, bytes]));
}

/** Reads none of the files themselves. */
export async function listPaths(worldId: string): Promise<string[]> {
  return (await db.assets.where({ worldId }).primaryKeys()).map(([, path]) => path);
}

export async function listFiles(worldId: string): Promise<{ path: string; size: number }[]> {
  const files: { path: string; size: number }[] = [];
  await db.assets
    .where({ worldId })
    .each(({ path, bytes }) => files.push({ path, size: bytes.length }));
  return files;
}

export const saveAsset = (worldId: string, path: string, bytes: Uint8Array): Promise<void> =>
  putRecord('assets', { worldId, path, bytes });

/** For use inside a transaction. */
export const bytesToSave = (path: string, file: MediaFile): Promise<Uint8Array> =>
  file instanceof Uint8Array
    ? Dexie.Promise.resolve(file)
    : meanwhile(() =>
        file.bytes().catch((cause: unknown) => {
          throw new Error(`${path}: ${errorMessage(cause)}`, { cause });
        }),
      );

/** Returns what the file held, so that it can be saved again. */
export async function deleteFile(worldId: string, path: string): Promise<Uint8Array | undefined> {
  const bytes = await loadAsset(worldId, path);
  await eraseRecord('assets', [worldId, path]);
  return bytes;
}
