// Fetches documents and opens them. Nothing here writes.
import type { Stamped } from '$lib/storage/clock';
import { db } from '$lib/storage/database';
import type { SyncRow } from '$lib/storage/sync-records';
import { mergeCopies, readCopies, SYNCED } from './copies';
import type { Doc } from './couch';
import { inBatches, type SyncLink } from './link';
import type { RecordName } from '../owner';
import { packParcel, parcelOf, unpackParcel, type Parcel } from './parcel';
import { fetchPieces, unbox } from './pieces';
import { recordOfRow } from './rows';

const READ_AT_ONCE = 400;

/** What the server holds for one record. With neither `theirs` nor `stuck`, it holds nothing. */
export interface Fetched extends Pick<SyncRow, 'id' | 'rev' | 'pieces' | 'losers' | 'stuck'> {
  name?: RecordName;
  theirs?: Stamped;
}

type Opened = Pick<Fetched, 'pieces' | 'stuck'> & { parcel?: Parcel };

async function openDoc(link: SyncLink, doc: Doc, name?: RecordName): Promise<Opened> {
  const bytes = await unbox(link.vault, doc);
  if (!bytes) return { stuck: 'damaged' };
  const sent = unpackParcel(bytes);
  if (sent.format > db.verno) return { stuck: 'newer' };
  if (!('pieces' in sent))
    return SYNCED.includes(sent.table) ? { parcel: sent } : { stuck: 'newer' };
  const { pieces } = sent;
  const [ours] = name ? await readCopies([name]) : [];
  const whole = await fetchPieces(
    link,
    doc._id,
    pieces,
    name && ours && packParcel(parcelOf(name, ours)),
  );
  return whole ? { pieces, parcel: unpackParcel(whole) as Parcel } : { pieces, stuck: 'damaged' };
}

async function openAll(link: SyncLink, row: SyncRow, docs: Doc[]): Promise<Fetched> {
  const { id } = row;
  const known = recordOfRow(row);
  const opened: Opened[] = [];
  for (const doc of docs) opened.push(await openDoc(link, doc, known));
  const [rev, ...losers] = docs.flatMap(({ _rev }) => _rev ?? []);
  const [first, ...rest] = opened.flatMap(({ parcel }) => parcel ?? []);
  const stuck = opened.some((each) => each.stuck === 'newer') ? 'newer' : opened[0]?.stuck;
  const found = { id, rev, pieces: opened[0]?.pieces, losers: losers.length ? losers : undefined };
  if (!first || stuck === 'newer') return { ...found, name: known, stuck };
  const name = { table: first.table, key: first.key };
  const theirs = rest.reduce((a, { copy }) => mergeCopies(name, a, copy), first.copy);
  return { ...found, name, theirs, stuck };
}

/** One by one, so that the caller need not hold two large files at once. */
export async function* fetchCopies(link: SyncLink, ids: string[]): AsyncGenerator<Fetched> {
  for (const batch of inBatches(ids, READ_AT_ONCE)) {
    await link.host.rest();
    const [docs, rows] = await Promise.all([link.couch.read(batch), db.syncRows.bulkGet(batch)]);
    for (const [i, id] of batch.entries())
      yield await openAll(link, rows[i] ?? { id }, docs.get(id) ?? []);
  }
}
