import { unwatched } from '$lib/base/progress';
import type { World } from '$lib/engine/world/types';
import type { MediaFiles } from '$lib/formats/items/imported';
import { db } from '$lib/storage/database';
import { listPaths } from './files';
import { loadAsset } from './load-asset';

/** Those of the paths that appear anywhere in a value: in a field, in prose or in code. */
export function namedIn(value: unknown, paths: string[]): string[] {
  if (!paths.length) return [];
  const text = JSON.stringify(value ?? null);
  return paths.filter((path) =>
    [JSON.stringify(path).slice(1, -1), encodeURI(path.toWellFormed())].some((written) =>
      text.includes(written),
    ),
  );
}

/** Code can work out a file's name, and so can a macro within a path. */
const worksOutNames = (world: World): boolean =>
  Boolean(world.ui) ||
  world.behaviors.some(({ code }) => code) ||
  /assets\/[^\s"{]{0,200}\{\{/.test(JSON.stringify(world));

/**
 * The files that an export leaves out. A world that can work out a file's name loses only those
 * that it once named and names no longer.
 */
export async function unusedFiles(id: string, world: World): Promise<string[]> {
  const paths = await listPaths(id);
  const named = new Set(namedIn(world, paths));
  const unnamed = paths.filter((path) => !named.has(path));
  if (!worksOutNames(world) || !unnamed.length) return unnamed;
  const former = new Set((await db.worlds.get(id))?.formerFiles);
  await db.worldVersions.where({ worldId: id }).each((version) => {
    for (const path of namedIn(version.world, unnamed)) former.add(path);
  });
  return unnamed.filter((path) => former.has(path));
}

/** All of a world's files but `unused`. Each is read when it is written, and is then let go. */
export async function filesToExport(
  id: string,
  unused: string[],
  onProgress = unwatched,
): Promise<MediaFiles> {
  const paths = (await listPaths(id)).filter((path) => !unused.includes(path));
  const bytesAt = (path: string, done: number) => async (): Promise<Uint8Array> => {
    await onProgress({ doing: 'Writing', done, total: paths.length, name: path });
    const bytes = await loadAsset(id, path);
    if (!bytes) throw new Error(`${path} was deleted meanwhile. Export it again.`);
    return bytes;
  };
  return Object.fromEntries(paths.map((path, i) => [path, { bytes: bytesAt(path, i) }]));
}
