// One round of sync. It may be cut short anywhere: the next takes up what the rows say is left.
import { db } from '$lib/storage/database';
import { collect } from './collect';
import type { FeedEntry } from './couch';
import { changeSync, syncState, type SyncLink } from './link';
import { deleteDocs } from './outbox';
import { receive } from './receive';
import { send } from './send';
import { hear, survey } from './survey';
import { SyncFault } from './sync-faults';
import { OURS } from './vault';

/** Two devices that write without pause could otherwise keep each other in one round for ever. */
const MOST_PASSES = 8;

export interface RoundResult {
  /** Where to listen from, after a survey. */
  since?: string;
  /** How many records wait for something other than a round. */
  waiting: number;
  /** It stopped with work left. */
  hasMore: boolean;
  /** What kept some records back, while the rest went through. */
  fault?: SyncFault;
}

const countOf = (index: string, value: string | number): Promise<number> =>
  db.syncRows.where(index).equals(value).count();

async function removeOldKeys(link: SyncLink): Promise<void> {
  const all = [...(await link.couch.list(OURS))];
  await deleteDocs(
    link,
    all.filter(([id]) => !id.startsWith(link.vault.prefix)),
  );
  await changeSync({ hasOldKeys: undefined });
}

/** Given what a listener `heard`, it takes that on trust and makes no survey. */
export async function syncRound(link: SyncLink, heard?: FeedEntry[]): Promise<RoundResult> {
  await link.host.rest();
  const since = heard ? void (await hear(link, heard)) : await survey(link);
  let hasMore = true;
  for (let pass = 0; hasMore && pass < MOST_PASSES; pass++) {
    await collect(link);
    if (!pass || (await countOf('wanted', 1))) await receive(link);
    // A thing that is back from an erasure has its contents met before it is sent.
    if (await countOf('wanted', 1)) continue;
    await collect(link);
    hasMore = (await send(link)) || (await countOf('wanted', 1)) > 0;
  }
  if (!hasMore && (await syncState()).hasOldKeys && !(await countOf('dirty', 1)))
    await removeOldKeys(link);
  const { elsewhere = [] } = await syncState();
  // A turn whose parent went with an erasure waits for ever. Only a story that needs it counts.
  const held = db.syncRows
    .where('wanted')
    .equals(2)
    .filter(({ table }) => table !== 'nodes');
  const waiting = (await held.count()) - elsewhere.length + (await db.arriving.count());
  for (const stuck of ['newer', 'too-large', 'damaged'] as const)
    if (await countOf('stuck', stuck))
      return { since, waiting, hasMore, fault: new SyncFault(stuck) };
  return { since, waiting, hasMore };
}

/** The app or the server may have changed since they were set aside. */
export async function retryStuck(): Promise<void> {
  await db.syncRows.where('stuck').above('').modify({ wanted: 1 });
}
