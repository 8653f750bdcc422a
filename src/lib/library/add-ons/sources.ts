// Finds add-ons in the library. It only reads, so it can be watched.
import bundledWorlds from 'virtual:bundled-worlds';
import type { AddOnSource, AddOnSources } from '$lib/engine/world/joined';
import type { AddOnUse, World } from '$lib/engine/world/types';
import { gatherSources } from '$lib/formats/add-ons/sources';
import { db } from '$lib/storage/database';
import { isSoundWorld } from '../soundness';
import { openWorld } from '../worlds/bundled';
import { addOnCodeAllowed } from './settings';

export const isBundledId = (id: string): boolean => bundledWorlds.some((it) => it.id === id);

/** A bundled world gives way to the player's own copy of it. */
async function storedId(from: string): Promise<string> {
  const copies = isBundledId(from) ? await db.worldCards.where({ slug: from }).toArray() : [];
  return copies.find(({ deletedAt, bundled }) => !deletedAt && !bundled)?.id ?? from;
}

const readAt = new WeakMap<World, number | undefined>();

/** Only by its id here: a file must not be able to draw in a world by guessing its name. */
async function findSource(from: string, known?: AddOnSource): Promise<AddOnSource | undefined> {
  const id = await storedId(from);
  const [card, record, runsCode] = await Promise.all([
    db.worldCards.get(id),
    db.worlds.get(id),
    addOnCodeAllowed(id).get(),
  ]);
  if (!card || card.deletedAt || !record || !isSoundWorld(record)) return undefined;
  // A world that has not changed stays the same object, and so keeps what was worked out for it.
  const world =
    known?.id === id && readAt.get(known.world) === record.seq ? known.world : record.world;
  readAt.set(world, record.seq);
  return { id, world, runsCode: runsCode ?? undefined };
}

export const readSources = (uses: AddOnUse[], known?: AddOnSources): Promise<AddOnSources> =>
  gatherSources(uses, ({ from }) => (from ? findSource(from, known?.get(from)) : undefined));

/** As `readSources`, but a bundled world is fetched, and an old card is brought up to date. */
export const openSources = (uses: AddOnUse[]): Promise<AddOnSources> =>
  gatherSources(uses, async ({ from }) => {
    if (from === undefined) return undefined;
    const isKnown = isBundledId(from) || (await db.worldCards.get(from));
    // One that cannot be had is missing, and the story says so.
    if (isKnown) await openWorld(from).catch(() => undefined);
    return findSource(from);
  });
