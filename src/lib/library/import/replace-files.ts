import { freeId } from '$lib/base/text';
import type { MediaFiles } from '$lib/formats/items/imported';
import { isSame } from '../merge/same';
import { bytesToSave, listPaths, saveAsset } from '../worlds/files';
import { loadAsset } from '../worlds/load-asset';

/** Stores files, and overwrites none: one that is in the way moves aside. Returns those moves. */
export async function replaceFiles(
  worldId: string,
  assets: MediaFiles,
): Promise<Map<string, string>> {
  const taken = new Set([...(await listPaths(worldId)), ...Object.keys(assets)]);
  const moves = new Map<string, string>();
  for (const [path, file] of Object.entries(assets)) {
    const bytes = await bytesToSave(path, file);
    const old = await loadAsset(worldId, path);
    if (old && !isSame(old, bytes)) {
      const ending = /\.\w+$/.exec(path)?.[0] ?? '';
      const stem = `${path.slice(0, path.length - ending.length)}-earlier`;
      const aside = freeId(stem, { has: (each) => taken.has(each + ending) }) + ending;
      await saveAsset(worldId, aside, old);
      moves.set(path, aside);
      taken.add(aside);
    }
    await saveAsset(worldId, path, bytes);
  }
  return moves;
}

/** A part of a world, naming each moved file by its new path. */
export function followMoves<T>(value: T, moves: Map<string, string>): T {
  if (!moves.size || value === undefined) return value;
  const follow = (text: string): string =>
    [...moves].reduce((now, [from, to]) => now.replaceAll(from, () => to), text);
  return JSON.parse(JSON.stringify(value), (_, item: unknown) =>
    typeof item === 'string' ? follow(item) : item,
  ) as T;
}
