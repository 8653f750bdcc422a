// Sends what the server lacks. Each write names the revision that it follows, so one that crosses
// another device's is refused, and is merged before it is tried again.
import type { Stamped } from '$lib/storage/clock';
import { db } from '$lib/storage/database';
import type { NodeRecord } from '$lib/storage/records';
import type { SyncRow } from '$lib/storage/sync-records';
import { lifeOf } from '../merge/stamp';
import { isMakeshift, isTombstone, readCopies } from './copies';
import { changeSync, syncState, type SyncLink } from './link';
import { isOwner, ownerOf, type RecordName } from '../owner';
import { groupFor } from './names';
import { deleteDocs, Outbox, type Receipt } from './outbox';
import { packParcel, parcelOf } from './parcel';
import { boxUp, MOST_IN_ONE, piecesOf } from './pieces';
import { bundled, meetAgain, purge, rowFor, withRev, recordOfRow } from './rows';
import { raiseMark } from './survey';

/** What a row will say once its write is taken. */
interface Sending extends Pick<SyncRow, 'seq' | 'life' | 'pieces'> {
  row: SyncRow;
  owns?: string;
  isDeletion?: boolean;
  /** Documents that this write makes needless. */
  spare: [id: string, rev: string][];
}

async function noteReceipts(link: SyncLink, sent: [Sending, Receipt][]): Promise<void> {
  const taken = sent.flatMap(([sending, receipt]) => (typeof receipt === 'object' ? sending : []));
  await deleteDocs(
    link,
    taken.flatMap(({ spare }) => spare),
  );
  if (taken.some(({ isDeletion }) => isDeletion)) await raiseMark(link);
  await db.transaction('rw', db.syncRows, db.sync, async () => {
    const rows = sent.map(([{ row, seq, life, pieces, isDeletion }, receipt]): SyncRow => {
      if (receipt === 'conflict') return { ...row, wanted: 1 };
      if (receipt === 'too-large') return { ...row, stuck: receipt };
      const { id, table, key, listed } = row;
      return withRev(
        { id, table, key, listed, seq, life, pieces },
        isDeletion ? undefined : receipt.rev,
      );
    });
    await db.syncRows.bulkPut(rows);
    await db.syncRows.bulkDelete(taken.filter((it) => it.isDeletion).map(({ row }) => row.id));
    for (const { owns, life = 0, row } of taken)
      if (owns && life % 2) await purge(owns);
      else if (owns && life !== (row.life ?? life)) await meetAgain(owns);
    const mended = taken.filter(({ row }) => row.isSuspect).length;
    if (mended) await changeSync({ mended: ((await syncState()).mended ?? 0) + mended });
  });
}

/** Sends those that the server lacks. Undefined if it will not take one. */
async function sendPieces(
  link: SyncLink,
  { id, table, stuck }: SyncRow,
  bytes: Uint8Array,
  there: Map<string, string>,
): Promise<string[] | undefined> {
  const pieces = await piecesOf(link.vault, id, bytes);
  let isRefused = false;
  const outbox = new Outbox(link, (sent) => {
    isRefused ||= sent.some(([, receipt]) => receipt === 'too-large');
  });
  for (const [name, piece] of new Map(pieces)) {
    const [_id, _rev] = [`${id}.${name}`, there.get(`${id}.${name}`)];
    there.delete(_id);
    if (isRefused || (_rev && stuck !== 'damaged')) continue;
    await outbox.add(
      { _id, _rev, box: await boxUp(link.vault, _id, piece, table === 'assets') },
      undefined,
    );
  }
  await outbox.flush();
  return isRefused ? undefined : pieces.map(([name]) => name);
}

/** With no copy, the document is deleted. */
async function post(
  link: SyncLink,
  outbox: Outbox<Sending>,
  row: SyncRow,
  copy?: Stamped,
): Promise<void> {
  const { id: _id, rev: _rev, losers = [] } = row;
  const name = recordOfRow(row);
  let bytes = name && copy && packParcel(parcelOf(name, copy));
  const isLarge = bytes !== undefined && bytes.length > MOST_IN_ONE;
  const there =
    isLarge || row.pieces ? await link.couch.list(`${_id}.`) : new Map<string, string>();
  const pieces = bytes && isLarge ? await sendPieces(link, row, bytes, there) : undefined;
  if (isLarge && !pieces) return void (await db.syncRows.update(_id, { stuck: 'too-large' }));
  if (pieces) bytes = packParcel({ format: db.verno, pieces });
  const spare = [...there, ...losers.map((rev): [string, string] => [_id, rev])];
  if (!bytes) return outbox.add({ _id, _rev, _deleted: true }, { row, spare, isDeletion: true });
  const owns = name && isOwner(name) ? await groupFor(link.vault, name) : undefined;
  const box = await boxUp(link.vault, _id, bytes, row.table === 'assets');
  const sending = { row, spare, owns, pieces, seq: copy?.seq ?? 0, life: lifeOf(copy) };
  await outbox.add({ _id, _rev, box }, sending);
}

/** Undefined while its world or story is not erased. Then, whether the server knows that it is. */
async function isErasureKnown(name?: RecordName): Promise<boolean | undefined> {
  if (!name) return true;
  const owner = ownerOf(name);
  if (!owner || !(await db.tombstones.get([owner.table, owner.key]))) return undefined;
  const row = await rowFor(owner);
  return Boolean(row?.rev && !row.dirty && !row.wanted);
}

async function sendRows(link: SyncLink, outbox: Outbox<Sending>, rows: SyncRow[]): Promise<void> {
  // Parents go first, so that what has arrived can be stored.
  const small = rows.filter(({ table }) => table === 'nodes' || table === 'worldCards');
  const found = await readCopies(small.flatMap((row) => recordOfRow(row) ?? []));
  const copies = new Map(small.map((row, i) => [row, found[i]]));
  const depthOf = (row: SyncRow): number => (copies.get(row) as NodeRecord | undefined)?.depth ?? 0;
  const erasures = new Map<string | undefined, boolean | undefined>();
  for (const row of rows.toSorted((a, b) => depthOf(a) - depthOf(b))) {
    const name = recordOfRow(row);
    const owner = name && JSON.stringify(ownerOf(name) ?? null);
    if (!erasures.has(owner)) erasures.set(owner, await isErasureKnown(name));
    const isKnown = erasures.get(owner);
    const copy =
      name && isKnown === undefined
        ? (copies.get(row) ?? (await readCopies([name]))[0])
        : undefined;
    if (name && copy && row.rev && !row.stuck && !row.losers && isMakeshift(name.table, copy))
      await db.syncRows.update(row.id, { wanted: 1 });
    else if (copy ?? (isKnown && row.rev)) await post(link, outbox, row, copy);
    else if (row.rev) await db.syncRows.update(row.id, { dirty: undefined });
    else await db.syncRows.delete(row.id);
  }
}

const isDue = (row?: SyncRow): row is SyncRow =>
  Boolean(row?.dirty) && !row?.wanted && (row?.stuck ?? 'damaged') === 'damaged';

/** True if anything was due. */
export async function send(link: SyncLink): Promise<boolean> {
  const due = (await db.syncRows.where('dirty').equals(1).toArray()).filter(isDue);
  const rows = new Map(due.map((row) => [row.id, row]));
  const { listed, bundles } = bundled([...rows.keys()]);
  const outbox = new Outbox<Sending>(link, (sent) => noteReceipts(link, sent));
  const rowsOf = (ids: string[]): SyncRow[] => ids.flatMap((id) => rows.get(id) ?? []);
  const lastOfAll = new Set<SyncRow>();
  for (const row of rowsOf(listed).filter(({ table }) => table === 'worldCards'))
    if (isTombstone(await db.tombstones.get(['worldCards', String(row.key)]))) lastOfAll.add(row);

  for (const ids of bundles) await sendRows(link, outbox, rowsOf(ids));
  await sendRows(
    link,
    outbox,
    rowsOf(listed).filter((row) => !lastOfAll.has(row)),
  );
  await outbox.flush();
  // A world's erasure goes only once those of its stories stand, as a story that does not keeps it.
  if (lastOfAll.size && !(await db.syncRows.where('wanted').equals(1).count())) {
    await sendRows(link, outbox, [...lastOfAll]);
    await outbox.flush();
  }
  return due.length > 0;
}
