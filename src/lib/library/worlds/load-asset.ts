import { db } from '$lib/storage/database';

export async function loadAsset(worldId: string, path: string): Promise<Uint8Array | undefined> {
  return (await db.assets.get([worldId, path]))?.bytes;
}
