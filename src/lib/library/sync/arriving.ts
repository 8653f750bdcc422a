// Worlds and stories that are listed here before all of their contents have come.
import { db } from '$lib/storage/database';
import type { Arriving } from '$lib/storage/sync-records';
import { takeWhole } from '../bin';
import { isSynced } from './copies';
import { groupOfDoc } from './names';

async function hasContents({ id, table }: Arriving): Promise<boolean> {
  if (table === 'worldCards')
    return !isSynced({ table: 'worlds', key: id }) || (await db.worlds.where({ id }).count()) > 0;
  const head = (await db.stories.get(id))?.head;
  return !head || (await db.nodes.where(':id').equals([id, head]).count()) > 0;
}

/** Lets those of these groups, or of all, be opened if nothing of theirs is still to be fetched. */
export function noteArrivals(groups?: string[]): Promise<void> {
  const { arriving, syncRows, worlds, stories, nodes } = db;
  return db.transaction('rw', [arriving, syncRows, worlds, stories, nodes], async () => {
    const all = await (groups ? arriving.where('group').anyOf(groups) : arriving).toArray();
    if (!all.length) return;
    const idsOf = (index: string, ...values: (string | number)[]): Promise<string[]> =>
      groups ? Promise.resolve([]) : syncRows.where(index).anyOf(values).primaryKeys();
    const due = new Set((await idsOf('wanted', 1)).map(groupOfDoc));
    // A story opens around a turn that is lost for good, and names the loss.
    const lost = new Set((await idsOf('stuck', 'damaged')).map(groupOfDoc));
    const done: string[] = [];
    for (const each of all)
      if (!due.has(each.group) && (lost.has(each.group) || (await hasContents(each))))
        done.push(each.id);
    await arriving.bulkDelete(done);
  });
}

/** Ends every wait, for what can be fetched has been. */
export async function stopWaiting(): Promise<void> {
  await db.arriving.where('urgent').equals(1).modify({ urgent: undefined });
}

/** What never arrived is still on the server, so it leaves no tombstone. Call it in a transaction. */
export async function dropUnarrived(): Promise<void> {
  for (const { id, table } of await db.arriving.toArray())
    if (table === 'stories') await takeWhole({ kind: 'story', id });
    // Stories that are whole stay, and go on once their world is imported.
    else if (!(await db.worlds.get(id))) await db.worldCards.delete(id);
  await db.arriving.clear();
}

export const countArriving = (): Promise<number> => db.arriving.count();
