import type { Table } from 'dexie';
import { isSoundWorld } from '../damage';
import { db } from '$lib/storage/database';
import { forgetPermissions } from '../permissions';
import { BACKED_UP, travels, type Contents } from './contents';

/** `newer` and `older` describe the backup's copy. */
export type Standing = 'new' | 'newer' | 'same' | 'older';

export interface RestoreItem {
  kind: 'world' | 'story';
  id: string;
  name: string;
  standing: Standing;
}

interface Dated {
  updatedAt: number;
  deletedAt?: number;
}

function standingOf(theirs: Dated, ours?: Dated): Standing {
  if (!ours) return 'new';
  if (theirs.updatedAt !== ours.updatedAt)
    return theirs.updatedAt > ours.updatedAt ? 'newer' : 'older';
  return ours.deletedAt && !theirs.deletedAt ? 'new' : 'same';
}

/** What restoring would do to each world and story. */
export async function planRestore({ worldCards, stories }: Contents): Promise<RestoreItem[]> {
  const worldIds = worldCards.map(({ id }) => id);
  const [cards, worlds, ourStories] = await Promise.all([
    db.worldCards.bulkGet(worldIds),
    db.worlds.bulkGet(worldIds),
    db.stories.bulkGet(stories.map(({ id }) => id)),
  ]);
  const worldNames = new Map(worldCards.map(({ id, name }) => [id, name]));
  return [
    ...worldCards.map((card, i): RestoreItem => {
      // A damaged world, or an untouched copy of a bundled one, is no work to protect.
      const isWorthKeeping =
        worlds[i] && isSoundWorld(worlds[i]) && (card.bundled || !cards[i]?.bundled);
      return {
        kind: 'world',
        id: card.id,
        name: card.name,
        standing: standingOf(card, isWorthKeeping ? cards[i] : undefined),
      };
    }),
    ...stories.map((story, i): RestoreItem => ({
      kind: 'story',
      id: story.id,
      name: `${worldNames.get(story.worldId) ?? story.worldId}: ${story.name}`,
      standing: standingOf(story, ourStories[i]),
    })),
  ];
}

type Row = Record<string, unknown>;

/** Writes the rows that are missing here, and those that `wins` says replace what is here. */
async function mergeRows(
  table: Table<Row>,
  rows: Row[],
  wins: (row: Row) => boolean,
): Promise<void> {
  const { keyPath = '' } = table.schema.primKey;
  const keyOf = (row: Row): unknown =>
    Array.isArray(keyPath) ? keyPath.map((part) => row[part]) : row[keyPath];
  const ours = await table.bulkGet(rows.map(keyOf) as string[]);
  await table.bulkPut(rows.filter((row, i) => !ours[i] || wins(row)));
}

/**
 * Merges a backup in, whole or not at all. The newer copy of a world or story stands, and a story
 * keeps the turns of both as branches. A connection that is here is never replaced, so no backup
 * can point a saved key at another address.
 */
export function restore(contents: Contents): Promise<void> {
  return db.transaction('rw', db.tables, async () => {
    const taken = (await planRestore(contents)).filter(
      ({ standing }) => standing === 'new' || standing === 'newer',
    );
    const idsOf = (wanted: RestoreItem['kind']): Set<unknown> =>
      new Set(taken.filter(({ kind }) => kind === wanted).map(({ id }) => id));
    const [worlds, stories] = [idsOf('world'), idsOf('story')];
    for (const record of await db.worlds.bulkGet([...worlds] as string[])) {
      if (record && isSoundWorld(record))
        await db.worldVersions.put({
          worldId: record.id,
          at: Date.now(),
          world: record.world,
          source: record.source,
        });
    }
    for (const id of worlds) await forgetPermissions(id as string);
    const ofStory = ({ storyId }: Row): boolean => stories.has(storyId);
    const WINS: Record<string, (row: Row) => boolean> = {
      worldCards: ({ id }) => worlds.has(id),
      worlds: ({ id }) => worlds.has(id),
      assets: ({ worldId }) => worlds.has(worldId),
      stories: ({ id }) => stories.has(id),
      nodes: ofStory,
      summaries: ofStory,
    };
    for (const name of BACKED_UP) {
      const rows = name === 'settings' ? contents.settings.filter(travels) : contents[name];
      await mergeRows(db.table(name), rows as unknown as Row[], WINS[name] ?? (() => false));
    }
  });
}
