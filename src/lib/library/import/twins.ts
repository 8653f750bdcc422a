import { digest } from '$lib/base/digest';
import { listUnder } from '$lib/base/list-under';
import type { ImportedWorld } from '$lib/formats/items/imported';
import { bytesOfMedia, mediaOf } from '$lib/formats/items/media';
import { db } from '$lib/storage/database';
import { isSame } from '../merge/same';
import { loadAsset } from '../worlds/load-asset';
import { originOf } from './origin';

/** A copy is given these of its own. */
const NAMING = /^\["world",("(id|name|character)"|null)\]$/;

/** Tells what a world was imported from, whatever it has been called or had changed here since. */
export const fingerprintOf = (origin: Record<string, string> = {}): string =>
  digest(
    Object.entries(origin)
      .filter(([field]) => !NAMING.test(field))
      .sort(),
  );

const stemOf = (slug: string): string => slug.replace(/(-\d+)+$/, '');

async function hasSameFiles(id: string, item: ImportedWorld): Promise<boolean> {
  for (const [path, file] of Object.entries(mediaOf(item))) {
    const here = await loadAsset(id, path);
    if (!here || !isSame(here, await bytesOfMedia(file).catch(() => undefined))) return false;
  }
  return true;
}

export type FindTwin = (item: ImportedWorld) => Promise<string | undefined>;

/** Finds the world, among those on the shelf now, that was imported from just such a file. */
export async function twinFinder(): Promise<FindTwin> {
  const namesakes = new Map<string, { id: string; slug: string; print?: string }[]>();
  for (const { id, slug, deletedAt } of await db.worldCards.toArray()) {
    if (deletedAt || typeof slug !== 'string') continue;
    listUnder(namesakes, stemOf(slug), { id, slug });
  }
  return async (item) => {
    const { id: slug } = item.world;
    const all = namesakes.get(stemOf(slug)) ?? [];
    const print = all.length ? fingerprintOf(originOf(item.world)) : '';
    for (const here of all.filter((it) => it.slug === slug || it.slug.startsWith(`${slug}-`))) {
      here.print ??= fingerprintOf((await db.worlds.get(here.id))?.origin);
      if (here.print === print && (await hasSameFiles(here.id, item))) return here.id;
    }
    return undefined;
  };
}
