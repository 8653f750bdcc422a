// A small copy of each world's cover, for lists. It is derived, so no backup holds it and any device makes its own.
import { db } from '$lib/storage/database';
import type { Thumbnail } from '$lib/storage/records';
import { loadAsset } from './load-asset';

/** Names the file as it is stored now, without reading it. Undefined if it is not stored. */
async function versionOf(worldId: string, path: string): Promise<string | undefined> {
  const [key] = await db.assets
    .where('[path+worldId+seq]')
    .between([path, worldId, 0], [path, worldId, Infinity])
    .keys();
  return key === undefined ? undefined : JSON.stringify(key);
}

async function make(worldId: string, path: string, of: string): Promise<Thumbnail> {
  const [{ shrinkCover }, bytes] = await Promise.all([
    import('./shrink'),
    loadAsset(worldId, path),
  ]);
  const small = bytes && (await shrinkCover(bytes).catch(() => undefined));
  const thumbnail = { worldId, of, bytes: small && new Uint8Array(await small.arrayBuffer()) };
  // On a full disk it still shows, and is made again next time.
  await db
    .transaction('rw', db.assets, db.thumbnails, async () => {
      if ((await versionOf(worldId, path)) === of) await db.thumbnails.put(thumbnail);
    })
    .catch(() => undefined);
  return thumbnail;
}

/** One is made at a time, so that only one whole picture is ever in memory. */
let making: Promise<unknown> = Promise.resolve();

/**
 * The thumbnail of a world's cover, made now if the cover is new to this device. Undefined if the cover
 * is no stored file, or one that only a page can draw, such as an SVG, or if it is no longer wanted.
 */
export async function loadThumbnail(
  worldId: string,
  cover: string,
  isWanted = (): boolean => true,
): Promise<Uint8Array | undefined> {
  const path = cover.trim().replace(/^\.\//, '');
  const [stored, version] = await Promise.all([
    db.thumbnails.get(worldId),
    versionOf(worldId, path),
  ]);
  if (version === undefined) return undefined;
  if (stored?.of === version) return stored.bytes;
  const made = making.then(() => (isWanted() ? make(worldId, path, version) : undefined));
  making = made.catch(() => undefined);
  return (await made)?.bytes;
}

/** Makes it ahead of the list that will show it. */
export async function prepareThumbnail(worldId: string): Promise<void> {
  const cover = (await db.worldCards.get(worldId))?.cover;
  if (cover) await loadThumbnail(worldId, cover);
}
