import { db } from '$lib/storage/database';
import { worldOfSetting } from '$lib/storage/with-ids';
import { daysLeft } from './bin-time';
import { eraseWith, takeOut, type Buried } from './erase';
import { patchRecord, transact } from './write';

export interface Binned {
  kind: 'world' | 'story';
  id: string;
  name: string;
  /** A story's world. */
  worldName?: string;
  /** A story's turns, or a world's stories. */
  size: number;
  daysLeft: number;
}

export type Binnable = Pick<Binned, 'kind' | 'id'>;

export function moveToBin({ kind, id }: Binnable): Promise<void> {
  return patchRecord(kind === 'world' ? 'worldCards' : 'stories', id, { deletedAt: Date.now() });
}

/** A story brings its world back too, as it would otherwise show nowhere. */
export function putBack({ kind, id }: Binnable): Promise<void> {
  return transact(['stories', 'worldCards'], async () => {
    const worldId = kind === 'world' ? id : (await db.stories.get(id))?.worldId;
    if (kind === 'story') await patchRecord('stories', id, { deletedAt: undefined });
    if (worldId) await patchRecord('worldCards', worldId, { deletedAt: undefined });
  });
}

const toAll =
  (verb: (item: Binnable) => Promise<void>) =>
  (items: Binnable[]): Promise<void> =>
    transact(['stories', 'worldCards'], async () => {
      for (const item of items) await verb(item);
    });

export const moveAllToBin = toAll(moveToBin);
export const putAllBack = toAll(putBack);

export async function listBin(now = Date.now()): Promise<Binned[]> {
  const [cards, stories] = await Promise.all([db.worldCards.toArray(), db.stories.toArray()]);
  const worlds = new Map(cards.map((card) => [card.id, card]));
  return [
    ...cards.flatMap(({ id, name, deletedAt }): Binned[] => {
      if (!deletedAt) return [];
      const size = stories.filter(({ worldId }) => worldId === id).length;
      return [{ kind: 'world', id, name, size, daysLeft: daysLeft(deletedAt, now) }];
    }),
    ...stories.flatMap(({ id, name, worldId, turn: size, deletedAt }): Binned[] => {
      if (!deletedAt) return [];
      const world = worlds.get(worldId);
      // It goes with its world, if that goes first.
      const days = daysLeft(Math.min(deletedAt, world?.deletedAt ?? Infinity), now);
      return [{ kind: 'story', id, name, worldName: world?.name, size, daysLeft: days }];
    }),
  ];
}

/** Every key that begins with an id. A range is deleted without reading or writing anything. */
const under = (id: string): [string[], (string | never[])[]] => [[id], [id, []]];

async function takeStory(storyId: string): Promise<Buried[]> {
  await db.nodes
    .where(':id')
    .between(...under(storyId))
    .delete();
  await db.summaries
    .where(':id')
    .between(...under(storyId))
    .delete();
  await db.drafts.delete(storyId);
  await db.setAside.where('id').startsWith(`nodes/${storyId}/`).delete();
  return takeOut('stories', storyId);
}

async function takeWorld(id: string): Promise<Buried[]> {
  const gone: Buried[] = [];
  for (const storyId of await db.stories.where({ worldId: id }).primaryKeys())
    gone.push(...(await takeStory(storyId)));
  await db.assets
    .where(':id')
    .between(...under(id))
    .delete();
  await db.worldVersions
    .where(':id')
    .between(...under(id))
    .delete();
  const names = await db.settings.toCollection().primaryKeys();
  await db.settings.bulkDelete(names.filter((name) => worldOfSetting(name) === id));
  await db.kept.delete(id);
  await db.thumbnails.delete(id);
  await db.worlds.delete(id);
  return [...gone, ...(await takeOut('worldCards', id))];
}

/** Deletes it with all that is its own. The caller leaves the tombstones. */
export const takeWhole = ({ kind, id }: Binnable): Promise<Buried[]> =>
  kind === 'story' ? takeStory(id) : takeWorld(id);

/** Removes it for good, even on a full disk. A world takes its stories and files with it. */
export function erase(item: Binnable): Promise<void> {
  return eraseWith('all', () => takeWhole(item));
}

export async function eraseExpired(now = Date.now()): Promise<void> {
  for (const binned of await listBin(now)) if (binned.daysLeft <= 0) await erase(binned);
}
