// Merges fetched copies into the library, and notes which of them the server now lacks.
import type { Stamped } from '$lib/storage/clock';
import { db } from '$lib/storage/database';
import type { NodeRecord, StoryRecord } from '$lib/storage/records';
import type { Arriving, Elsewhere, SyncRow } from '$lib/storage/sync-records';
import { takeWhole } from '../bin';
import { advance, readDevice } from '../device';
import { lifeOf } from '../merge/stamp';
import { keepTransaction, tableOf, transact } from '../write';
import { followUp, keptNotice, noteLoser, type Receiving } from './aftermath';
import { isMakeshift, isSameCopy, isSynced, isTombstone, readCopies } from './copies';
import type { Fetched } from './fetch-copies';
import { changeSync, syncState, type SyncLink } from './link';
import { meetCopy } from './meet-copy';
import { isOwner, ownerOf, type RecordName } from '../owner';
import { groupFor, groupOfDoc } from './names';
import { meetAgain, purge, rowsUnder, withRev } from './rows';

interface Item extends Fetched {
  row: SyncRow;
  ours?: Stamped;
  /** The group that it owns, if it is a world or a story. */
  owns?: string;
  /** Its world or story is erased here. */
  isOrphan: boolean;
}

type Change = Item & { name: RecordName; next: Stamped };

export interface Held {
  fetched: Fetched;
  elsewhere?: Elsewhere;
}

async function itemsFor(batch: Fetched[], owned: (string | undefined)[]): Promise<Item[]> {
  const names = batch.flatMap(({ name }) => name ?? []);
  const owners = [...new Map(names.map(ownerOf).map((owner) => [owner?.key, owner])).values()];
  const [rows, copies, tombstones] = await Promise.all([
    db.syncRows.bulkGet(batch.map(({ id }) => id)),
    readCopies(names),
    db.tombstones.bulkGet(owners.flatMap((owner) => (owner ? [[owner.table, owner.key]] : []))),
  ]);
  const erased = new Set(tombstones.map((tombstone) => tombstone?.key).filter(Boolean));
  let named = 0;
  return batch.map((fetched, i) => ({
    ...fetched,
    row: { id: fetched.id, ...rows[i], ...fetched.name },
    ours: fetched.name && copies[named++],
    owns: owned[i],
    isOrphan: erased.has(fetched.name && ownerOf(fetched.name)?.key),
  }));
}

/** The node that it cannot do without: a node's parent, or the head of a story that is here. */
function needOf({ name, ours, theirs, isOrphan }: Item): [string, string] | undefined {
  const { storyId, parent } = (theirs ?? {}) as NodeRecord;
  if (name?.table === 'nodes') return !ours && !isOrphan && parent ? [storyId, parent] : undefined;
  const { id, head } = (theirs ?? {}) as StoryRecord;
  return name?.table === 'stories' && ours && !isTombstone(ours) && head ? [id, head] : undefined;
}

/** A story that is back from an erasure may have a head that no device holds any more. */
async function wentWithErasure({ owns, ours, theirs }: Item): Promise<boolean> {
  if (!owns || lifeOf(theirs) <= lifeOf(ours)) return false;
  return !(await rowsUnder(owns).toArray()).some(({ wanted }) => wanted === 1);
}

/** Those that must wait, since a story with a gap in its path would open as damaged. */
async function tooEarly(items: Item[]): Promise<Set<Item>> {
  const needy = items.filter(needOf);
  const early = new Set<Item>();
  if (!needy.length) return early;
  const needs = needy.flatMap((item) => [needOf(item) ?? ['', '']]) as [string, string][];
  const [found, damaged, arriving] = await Promise.all([
    db.nodes.bulkGet(needs),
    db.syncRows.where('stuck').equals('damaged').primaryKeys(),
    db.arriving.bulkGet(needy.map(({ name }) => String(name?.key))),
  ]);
  const here = new Set(needs.filter((_, i) => found[i]).map(String));
  const gaps = new Set(damaged.map(groupOfDoc));
  for (const item of items) {
    await keepTransaction();
    const at = needy.indexOf(item);
    const isExcused = arriving[at] ?? gaps.has(item.owns ?? groupOfDoc(item.id));
    const isMissing = at >= 0 && !here.has(String(needs[at])) && !isExcused;
    if (isMissing && !(await wentWithErasure(item))) early.add(item);
    else if (item.theirs) here.add(String(item.name?.key));
  }
  return early;
}

/** The row once the server's copy has been seen, and this device holds `next`. */
function rowAfter(item: Item, next: Stamped | undefined, seq: number | undefined): SyncRow {
  const { row, name, ours, theirs, rev, pieces, losers, stuck } = item;
  const isLacking = Boolean(next) && !isSameCopy(next, theirs);
  const isNoBetter = name && next && theirs && isMakeshift(name.table, next);
  const dirty = next && (stuck ?? losers ?? (isLacking && !isNoBetter)) ? 1 : undefined;
  const hadOurs = Boolean(row.rev) && row.seq === (ours?.seq ?? 0);
  const isSuspect = stuck === 'damaged' || (hadOurs && !losers && isSameCopy(next, ours));
  return {
    ...withRev(row, rev),
    ...(!dirty && { seq }),
    ...{ pieces, losers, stuck, dirty, life: lifeOf(next), wanted: undefined },
    isSuspect: (dirty && isSuspect) || undefined,
  };
}

async function store(changes: Change[]): Promise<number> {
  const revives = changes.some(({ ours, next }) => isTombstone(ours) && !isTombstone(next));
  const { seq } = await advance({ revives });
  // This device's feed need not be read for what came from the server.
  if ((await syncState()).collected === seq - 1) await changeSync({ collected: seq });
  for (const { name, ours, next } of changes) {
    if (isTombstone(ours)) await db.tombstones.delete([name.table, name.key]);
    if (!isTombstone(next)) continue;
    if (!isOwner(name)) await tableOf(name.table).delete(name.key);
    else await takeWhole({ kind: name.table === 'stories' ? 'story' : 'world', id: name.key });
  }
  const tableFor = ({ name, next }: Change): string =>
    isTombstone(next) ? 'tombstones' : name.table;
  for (const table of new Set(changes.map(tableFor)))
    await db
      .table(table)
      .bulkPut(
        changes.filter((it) => tableFor(it) === table).map(({ next }) => ({ ...next, seq })),
      );
  return seq;
}

/** Keeps what a world or story owns in step with its being erased, brought back or new here. */
async function followOwners(met: Change[]): Promise<void> {
  const arriving: Arriving[] = [];
  for (const { name, owns: group, row, ours, theirs, next } of met) {
    if (!group || !isOwner(name)) continue;
    if (isTombstone(next)) {
      await db.arriving.delete(name.key);
      if (row.dirty && isSameCopy(next, theirs)) await purge(group);
      continue;
    }
    const lives = [ours ?? next, theirs ?? next].map(lifeOf).concat(row.life ?? lifeOf(next));
    if (lives.some((life) => life !== lifeOf(next))) await meetAgain(group);
    if (!ours || isTombstone(ours)) arriving.push({ id: name.key, table: name.table, group });
  }
  await db.arriving.bulkPut(arriving);
}

/** One transaction. No record of a batch may own another. Returns those that must wait. */
export async function takeIn(
  link: SyncLink,
  batch: Fetched[],
  receiving: Receiving,
): Promise<Held[]> {
  const openStories = await link.host.openStories();
  const owned = await Promise.all(
    batch.map(({ name }) => (name && isOwner(name) ? groupFor(link.vault, name) : undefined)),
  );
  return transact('all', async () => {
    const items = await itemsFor(batch, owned);
    const [early, { writer }] = [await tooEarly(items), await readDevice()];
    const [held, met, rows]: [Held[], Change[], SyncRow[]] = [[], [], []];
    for (const item of items) {
      await keepTransaction();
      const { name, row, ours, theirs, stuck, isOrphan } = item;
      if (stuck === 'newer') rows.push({ ...withRev(row, item.rev), stuck, wanted: undefined });
      else if (!name || isOrphan || !isSynced(name))
        rows.push(rowAfter(item, undefined, undefined));
      else if (!theirs) rows.push(rowAfter(item, ours, undefined));
      else if (early.has(item)) held.push({ fetched: item });
      else {
        const wasSeen = !row.dirty && row.seq === (ours?.seq ?? 0);
        const result = await meetCopy({ name, ours, theirs, wasSeen }, { writer, openStories });
        if ('elsewhere' in result) held.push({ fetched: item, elsewhere: result.elsewhere });
        else met.push({ ...item, name, next: result.next });
        if ('isKept' in result && result.isKept)
          receiving.notices.push(keptNotice((result.next as StoryRecord).name));
      }
    }
    const changes = new Set(met.filter(({ ours, next }) => !isSameCopy(ours, next)));
    const seq = changes.size ? await store([...changes]) : undefined;
    for (const it of met)
      rows.push(rowAfter(it, it.next, changes.has(it) ? seq : (it.ours?.seq ?? 0)));
    for (const { fetched } of held) rows.push({ ...(fetched as Item).row, wanted: 2 });
    const isSpent = ({ rev, dirty }: SyncRow): boolean => !rev && !dirty;
    await db.syncRows.bulkDelete(
      rows.filter((row) => isSpent(row) && !row.wanted).map(({ id }) => id),
    );
    await db.syncRows.bulkPut(rows.filter((row) => !isSpent(row) || row.wanted));
    await followOwners(met);
    for (const change of changes) {
      noteLoser(change, receiving);
      await keepTransaction();
      await followUp(change.name, change.ours, change.next, receiving);
    }
    return held;
  });
}
