import { loadAsset } from '$lib/storage/worlds';

const TYPES: Record<string, string> = { svg: 'image/svg+xml' };
const urls = new Map<string, Promise<string | undefined>>();

async function load(worldId: string, path: string): Promise<string | undefined> {
  const bytes = await loadAsset(worldId, path);
  if (!bytes) return undefined;
  const type = TYPES[path.split('.').at(-1)?.toLowerCase() ?? ''];
  return URL.createObjectURL(new Blob([bytes as BlobPart], { type }));
}

/** An address that the page may load for one of a world's files. Undefined if it has no such file. */
export function mediaUrl(worldId: string, media: string): Promise<string | undefined> {
  if (media.startsWith('data:image/')) return Promise.resolve(media);
  const key = JSON.stringify([worldId, media]);
  const url = urls.get(key) ?? load(worldId, media);
  urls.set(key, url);
  return url;
}
