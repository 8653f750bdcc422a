// What merging some contents into the library would store. Nothing here writes.
import type { Stamped } from '$lib/storage/clock';
import { db } from '$lib/storage/database';
import type { ClockedTable, Contents, Records, TableName, Tombstone } from '$lib/storage/records';
import { isSoundCard, isSoundNode, isSoundStory, isSoundWorld } from '../soundness';
import { mergeNodeRecords, mergeRecords } from '../merge/merge-records';
import { mergeShapeOf } from '../merge/shapes';
import { lifeOf, outliving } from '../merge/stamp';
import { keepTransaction, recordKey, tableOf } from '../write';
import { BACKED_UP } from './contents';

export interface Meeting<Row> {
  ours?: Row;
  theirs?: Row;
  next: Row;
  /** It had been erased here. */
  revives?: boolean;
}

export type Meetings = { [Name in TableName]: Meeting<Records[Name]>[] };

export const IS_SOUND: { [Name in TableName]?: (row: Records[Name]) => boolean } = {
  worldCards: isSoundCard,
  worlds: isSoundWorld,
  stories: isSoundStory,
  nodes: isSoundNode,
};

/** A damaged copy gives way to a sound one. Copies that are both live meet in the same life. */
export function mergeLive<Name extends TableName>(
  name: Name,
  ours: Records[Name],
  theirs: Records[Name],
): Records[Name] {
  if (IS_SOUND[name]?.(theirs) === false) return ours;
  if (IS_SOUND[name]?.(ours) === false) return theirs;
  if (name === 'nodes')
    return mergeNodeRecords(ours as Records['nodes'], theirs as Records['nodes']) as Records[Name];
  const shape = mergeShapeOf(name as ClockedTable, ours);
  return mergeRecords(outliving(ours, theirs, shape), outliving(theirs, ours, shape), shape);
}

async function meetRows<Name extends TableName>(
  name: Name,
  rows: Records[Name][],
): Promise<Meeting<Records[Name]>[]> {
  const keys = rows.map((row) => recordKey(name, row));
  const here = await tableOf(name).bulkGet(keys);
  const buried =
    name === 'nodes' ? [] : await db.tombstones.bulkGet(keys.map((key) => [name, key]));
  return rows.map((theirs: Records[Name], i): Meeting<Records[Name]> => {
    const ours = here[i] as Records[Name] | undefined;
    const tombstone = buried[i];
    if (ours) return { ours, theirs, next: mergeLive(name, ours, theirs) };
    if (!tombstone) return { theirs, next: theirs };
    const next = outliving(
      theirs,
      tombstone,
      mergeShapeOf(tombstone.table, theirs),
    ) as Records[Name];
    return { theirs, next, revives: true };
  });
}

/** What they erased stays erased only if it is not here. */
async function meetTombstone(theirs: Tombstone, meetings: Meetings): Promise<void> {
  const { table, key } = theirs;
  if (!BACKED_UP.includes(table) || lifeOf(theirs) % 2 === 0) return;
  const live = await tableOf(table).get(key);
  if (live) {
    const next = outliving(live, theirs, mergeShapeOf(table, live));
    (meetings[table] as Meeting<Stamped>[]).push({ ours: live, next });
    return;
  }
  const ours = await db.tombstones.get([table, key]);
  const next = { ...mergeRecords(ours ?? theirs, theirs, mergeShapeOf(table)), table, key };
  meetings.tombstones.push({ ours, theirs, next });
}

/** The app's own copy of a bundled world is the one to keep. */
async function withoutBundled(contents: Contents): Promise<Contents> {
  const ids = [...contents.worlds.map(({ id }) => id), ...contents.assets.map((it) => it.worldId)];
  const here = new Set<string>();
  for (const card of await db.worldCards.bulkGet([...new Set(ids)])) {
    const record = card?.bundled && (await db.worlds.get(card.id));
    if (record && isSoundWorld(record)) here.add(record.id);
  }
  return {
    ...contents,
    worlds: contents.worlds.filter(({ id }) => !here.has(id)),
    assets: contents.assets.filter(({ worldId }) => !here.has(worldId)),
  };
}

/** Each record that arrives, beside the one here and their merge. Whatever exists on either side stays. */
export async function meet(given: Contents): Promise<Meetings> {
  const contents = await withoutBundled(given);
  const tables: [TableName, unknown][] = [];
  for (const name of BACKED_UP)
    tables.push([name, name === 'tombstones' ? [] : await meetRows(name, contents[name])]);
  const meetings = Object.fromEntries(tables) as Meetings;
  for (const tombstone of contents.tombstones) {
    await keepTransaction();
    await meetTombstone(tombstone, meetings);
  }
  return meetings;
}
