import { db } from '$lib/storage/database';
import type { WorldVersion } from '$lib/storage/records';
import { leaveTombstones, takeOut } from '../erase';
import { isSoundWorld } from '../soundness';
import { putRecord, transact } from '../write';

const MOST_KEPT = 30;

const versionsOf = (worldId: string): ReturnType<typeof db.worldVersions.toCollection> =>
  db.worldVersions.where('[worldId+at]').between([worldId, 0], [worldId, Infinity]);

/** When each kept version was last edited, newest first. The versions themselves can be megabytes. */
export async function listVersions(worldId: string): Promise<number[]> {
  return (await versionsOf(worldId).reverse().primaryKeys()).map(([, at]) => at);
}

export function loadVersion(worldId: string, at: number): Promise<WorldVersion | undefined> {
  return db.worldVersions.get([worldId, at]);
}

/** Keeps the world as it is stored now, dated by its last edit. The oldest versions make room. */
export async function keepVersion(worldId: string): Promise<void> {
  await transact(['worldCards', 'worlds', 'worldVersions'], async () => {
    const [card, record] = await Promise.all([db.worldCards.get(worldId), db.worlds.get(worldId)]);
    if (!card || !record || !isSoundWorld(record)) return;
    const { world, source } = record;
    await putRecord('worldVersions', { worldId, at: card.updatedAt, world, source });
    const surplus = (await listVersions(worldId)).slice(MOST_KEPT);
    for (const at of surplus) await leaveTombstones(await takeOut('worldVersions', [worldId, at]));
  });
}
