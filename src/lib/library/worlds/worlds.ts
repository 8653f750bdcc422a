import bundledWorlds from 'virtual:bundled-worlds';
import { FORBIDDEN_KEYS } from '$lib/base/json';
import { newId } from '$lib/base/new-id';
import { freeId, slug } from '$lib/base/text';
import type { World } from '$lib/engine/world/types';
import type { MediaFiles } from '$lib/formats/items/imported';
import { db } from '$lib/storage/database';
import type { WorldCard, WorldRecord } from '$lib/storage/records';
import { isSoundWorld } from '../soundness';
import { advance } from '../device';
import type { Overwrites } from '../merge/stamp';
import { transact, updateRecord } from '../write';
import { bytesToSave, saveAsset } from './files';

/** A world at one moment of its making. */
export interface Edition {
  world: World;
  /** The creator's YAML, kept for its comments. It can lag `world`: read it through `worldText`. */
  source?: string;
}

export interface StoredWorld extends Edition {
  /** Its id in the library. `world.id` is only its slug, which another world may share. */
  id: string;
  isBundled: boolean;
}

export interface WorldToSave extends Edition {
  assets?: MediaFiles;
  origin?: WorldRecord['origin'];
}

/** What a card repeats of its world. */
export function cardFields({
  id,
  name,
  description,
  cover,
  tags,
  variables,
  addOns = [],
}: World): Omit<WorldCard, 'id' | 'updatedAt'> {
  const keeps = Object.keys(variables).filter((key) => variables[key]?.keep);
  const uses = addOns.flatMap(({ from }) => from ?? []);
  return {
    slug: id,
    name,
    description,
    cover,
    tags,
    keeps: keeps.length ? keeps : undefined,
    uses: uses.length ? uses : undefined,
  };
}

/** Stores a world's body, and its card with it. */
export function writeWorld(record: WorldRecord, overwrites?: Overwrites): Promise<void> {
  const { id, world } = record;
  return transact(['worldCards', 'worlds'], async () => {
    await updateRecord('worldCards', id, (old) => ({
      ...old,
      id,
      ...cardFields(world),
      // Versions are told apart by this date, so it only rises.
      updatedAt: Math.max(Date.now(), (old?.updatedAt ?? 0) + 1),
    }));
    await updateRecord('worlds', id, () => record, overwrites);
    if (!bundledWorlds.some((bundled) => bundled.id === id)) await advance({ edits: 1 });
  });
}

/** Stores a new world whole or not at all, and returns its id. */
export function createWorld(
  { world, source, origin, assets = {} }: WorldToSave,
  id = `${world.id}-${newId()}`,
): Promise<string> {
  return transact(['worldCards', 'worlds', 'assets'], async () => {
    await writeWorld({ id, world, source, origin });
    for (const [path, file] of Object.entries(assets))
      await saveAsset(id, path, await bytesToSave(path, file));
    return id;
  });
}

/** A slug for a name that no world here has, not even in the bin. */
export async function freeSlug(name: string): Promise<string> {
  const wanted = slug(name) || 'world';
  return freeId(wanted, await takenSlugs(wanted));
}

/** Those that could be in the way of this one, or of a numbered copy of it. */
export async function takenSlugs(wanted: string): Promise<Set<string>> {
  const near = db.worldCards.where('slug').between(wanted, `${wanted}-:`);
  const stored = (await near.keys()) as string[];
  return new Set([...stored, ...bundledWorlds.map(({ id }) => id), ...FORBIDDEN_KEYS]);
}

/**
 * The id of the world that an address or a command means. Of namesakes, it is the last edited. A
 * bundled world with no stories gives way to the player's own copy of it.
 */
export async function findWorldId(idOrSlug: string): Promise<string | undefined> {
  const isBundled = bundledWorlds.some(({ id }) => id === idOrSlug);
  const isExact = isBundled
    ? await db.stories.where({ worldId: idOrSlug }).count()
    : await db.worldCards.get(idOrSlug);
  if (isExact) return idOrSlug;
  const cards = await db.worldCards.where({ slug: idOrSlug }).sortBy('updatedAt');
  const own = cards.findLast(({ deletedAt, bundled }) => !deletedAt && !bundled);
  return own?.id ?? (isBundled ? idOrSlug : cards.at(-1)?.id);
}

export async function loadWorld(id: string): Promise<StoredWorld | undefined> {
  const [card, record] = await Promise.all([db.worldCards.get(id), db.worlds.get(id)]);
  if (!record) return undefined;
  if (isSoundWorld(record))
    return { id, world: record.world, source: record.source, isBundled: Boolean(card?.bundled) };
  throw new Error(
    `The stored copy of the world "${card?.name ?? id}" is damaged. Its stories are safe: import the world again, or restore a backup.`,
  );
}

/** Whether any tab has stored a world after this place in the feed of changes. It reads no world. */
export async function isStoredAfter(id: string, seq: number): Promise<boolean> {
  return (await db.worlds.where('seq').above(seq).primaryKeys()).includes(id);
}
