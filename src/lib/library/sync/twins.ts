// Two devices that upgraded the same format 1 library may each have derived another id for one
// thing. A device that has not yet sent its own takes the id that the server has.
import { format1Writers } from '$lib/storage/format-1';
import type { Records } from '$lib/storage/records';
import type { SyncedTable } from '$lib/storage/sync-records';
import { withIds, type NewIds } from '$lib/storage/with-ids';
import { mergeLive } from '../backup/merge-in';
import { knownIds } from '../backup/recognise';
import { advance } from '../device';
import { isSame } from '../merge/same';
import { recordKey, tableOf, transact } from '../write';
import { isTombstone, SYNCED } from './copies';
import type { Fetched } from './fetch-copies';
import { rowFor } from './rows';

async function unsent(table: SyncedTable, ids: NewIds['worlds']): Promise<NewIds['worlds']> {
  const taken = new Map<string, string>();
  for (const [theirs, ours] of ids)
    if (!(await rowFor({ table, key: ours }))?.rev) taken.set(ours, theirs);
  return taken;
}

async function renameAll(ids: NewIds): Promise<void> {
  const { seq } = await advance();
  for (const name of SYNCED.filter((table) => table !== 'nodes')) {
    const table = tableOf(name);
    // One at a time, as a table of media may not fit in memory.
    for (const key of await table.toCollection().primaryKeys()) {
      const old = await table.get(key);
      const next = old && withIds(name, old, ids);
      if (!next || isSame(old, next)) continue;
      await table.delete(key);
      const known = await table.get(recordKey(name, next));
      await table.put({ ...(known ? mergeLive(name, known, next) : next), seq });
    }
  }
}

export async function joinTwins(listed: Fetched[]): Promise<void> {
  const live = listed.filter(({ theirs }) => theirs && !isTombstone(theirs));
  if (!live.some(({ theirs = {} }) => format1Writers(theirs).length)) return;
  const all = <Name extends SyncedTable>(table: Name): Records[Name][] =>
    live.filter(({ name }) => name?.table === table).map(({ theirs }) => theirs as Records[Name]);
  return transact('all', async () => {
    const known = await knownIds({
      worldCards: all('worldCards'),
      stories: all('stories'),
      personas: all('personas'),
      rules: all('rules'),
    });
    const ids = {
      worlds: await unsent('worldCards', known.worlds),
      personas: await unsent('personas', known.personas),
      rules: await unsent('rules', known.rules),
    };
    if (Object.values(ids).some(({ size }) => size)) await renameAll(ids);
  });
}
