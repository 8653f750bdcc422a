// Reads the server's feed, to learn which documents to fetch. It reads none of them.
import { db } from '$lib/storage/database';
import type { SyncRow } from '$lib/storage/sync-records';
import type { FeedEntry } from './couch';
import { checkKey } from './key-doc';
import { changeSync, syncState, type SyncLink } from './link';
import { wholeOfDoc } from './names';
import { isUntouched } from './pieces';
import { withRev } from './rows';

/** The rows that these entries change. Only a survey's entries count as `isSure`. */
async function rowsAfter(entries: FeedEntry[], isSure: boolean): Promise<Map<string, SyncRow>> {
  const isPiece = ({ id }: FeedEntry): boolean => wholeOfDoc(id) !== id;
  const news = entries.filter((entry) => !isPiece(entry) || !isUntouched(entry.rev));
  const stored = await db.syncRows.bulkGet(news.map(({ id }) => wholeOfDoc(id)));
  const rows = new Map<string, SyncRow>();
  news.forEach((entry, i) => {
    const { rev, isForked } = entry;
    const id = wholeOfDoc(entry.id);
    const old = rows.get(id) ?? stored[i];
    if (isPiece(entry)) {
      if (old?.pieces?.includes(entry.id.slice(id.length + 1))) rows.set(id, { ...old, wanted: 1 });
    } else if (old || rev) {
      const row: SyncRow = { id, ...old, ...(isSure && { listed: rev }) };
      if (rev !== row.rev || isForked) rows.set(id, { ...row, wanted: 1 });
      else if (isSure) rows.set(id, withRev(row, rev));
    }
  });
  return rows;
}

/** Takes in what a listener heard. It only makes sync quick: the next survey reads it all again. */
export function hear({ vault }: SyncLink, entries: FeedEntry[]): Promise<void> {
  const ours = entries.filter(({ id }) => id.startsWith(vault.prefix));
  return db.transaction('rw', db.syncRows, async () => {
    await db.syncRows.bulkPut([...(await rowsAfter(ours, false)).values()]);
  });
}

async function readFeed(
  { couch, vault, host }: SyncLink,
  start: string,
): Promise<{ entries: Map<string, FeedEntry>; since: string }> {
  const entries = new Map<string, FeedEntry>();
  for (let since = start; ;) {
    await host.rest();
    const page = await couch.changes(since);
    for (const entry of page.entries)
      if (entry.id.startsWith(vault.prefix)) entries.set(entry.id, entry);
    since = page.since;
    if (!page.hasMore) return { entries, since };
  }
}

/** For deletions, which leave no row to check: a server that goes back past them is then noticed. */
export async function raiseMark({ couch }: SyncLink): Promise<void> {
  const { name, count } = (await syncState()).mark;
  const found = await couch.readMark(name);
  if (found < count) return;
  await couch.writeMark(name, found + 1);
  await changeSync({ mark: { name, count: found + 1 } });
}

/**
 * Reads the feed to its end, and returns that place. A feed says nothing when its server is wiped
 * or restored, so each survey leaves a rising mark there. If it has gone back, all is compared afresh.
 */
export async function survey(link: SyncLink): Promise<string> {
  const { couch } = link;
  const state = await syncState();
  const found = await couch.readMark(state.mark.name);
  await checkKey(link, state.access.generation);
  const start = found >= state.mark.count ? state.since : undefined;
  const { entries, since } = await readFeed(link, start ?? '0');
  const unsure = await db.syncRows.where('unsure').equals(1).primaryKeys();
  if (start && !entries.size && !unsure.length) return since;

  if ((await couch.readMark(state.mark.name)) < found) return survey(link);
  const mark = { ...state.mark, count: Math.max(found, state.mark.count) + 1 };
  // Were this cut short between the two, the new mark must not vouch for the old place.
  if (!start) await changeSync({ since: undefined });
  await couch.writeMark(mark.name, mark.count);
  await db.transaction('rw', db.syncRows, db.sync, async () => {
    const rows = await rowsAfter([...entries.values()], true);
    const doubted = start ? await db.syncRows.bulkGet(unsure) : await db.syncRows.toArray();
    for (const old of doubted.filter((row) => row !== undefined)) {
      const { id, rev, pieces = [] } = old;
      const isWhole = start || pieces.every((name) => entries.has(`${id}.${name}`));
      const listed = entries.get(id)?.rev;
      if (listed !== rev || !isWhole)
        rows.set(id, { ...old, wanted: 1, ...(!start && { listed, dirty: 1 }) });
      else if (!entries.has(id)) rows.set(id, withRev({ ...old, listed }, rev));
    }
    await db.syncRows.bulkPut([...rows.values()]);
    await changeSync({ since, mark });
  });
  return since;
}
