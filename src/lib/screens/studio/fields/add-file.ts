import { LIMITS } from '$lib/base/limits';
import { freeId, slug } from '$lib/base/text';
import { listPaths, saveAsset } from '$lib/library/worlds/files';

export const FILE_KINDS = {
  picture: ['.png', '.jpg', '.jpeg', '.webp', '.gif', '.avif', '.svg'],
  sound: ['.mp3', '.ogg', '.opus', '.m4a', '.aac', '.wav', '.flac', '.webm'],
  font: ['.woff2', '.woff', '.ttf', '.otf'],
};
export type MediaKind = keyof typeof FILE_KINDS;

/** Stores a file with a world and returns its path. It never replaces one: an undo may need it. */
export async function addFile(worldId: string, file: File, kind: MediaKind): Promise<string> {
  const ending = FILE_KINDS[kind].find((each) => file.name.toLowerCase().endsWith(each));
  if (!ending)
    throw new Error(`${file.name} is not a ${kind}. Use one of: ${FILE_KINDS[kind].join(' ')}`);
  if (!file.size) throw new Error(`${file.name} is empty.`);
  if (file.size > LIMITS.mediaBytes)
    throw new Error(`${file.name} is past the limit of 200 MB for a file.`);
  const paths = new Set(await listPaths(worldId));
  const stem = `assets/${slug(file.name.slice(0, -ending.length)) || kind}`;
  const path = freeId(stem, { has: (each) => paths.has(each + ending) }) + ending;
  await saveAsset(worldId, path, new Uint8Array(await file.arrayBuffer()));
  return path;
}
