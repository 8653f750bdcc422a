import { unwatched, type OnProgress } from '$lib/base/progress';
import { makeZip, type ZipContent } from '$lib/formats/containers/zip';
import { db } from '$lib/storage/database';
import type { RecordKey, TableName } from '$lib/storage/records';
import type { Owner } from '../owner';
import { tableOf } from '../write';
import { BACKED_UP, travels } from './contents';
import { BACKUP_FORMAT, BACKUP_VERSION, MANIFEST, mediaFile, tableFile } from './file';
import type { BackupManifest } from './file';

/** A world can be megabytes, so few are read at a time. */
const pageOf = (name: TableName): number => (name.match(/^world(s|Versions)$/) ? 4 : 500);

export interface WrittenBackup {
  blob: Blob;
  /** Of each file as it went in. */
  checksums: Map<string, number | undefined>;
}

/** Whether a record goes in. */
type BackupFilter = (table: TableName, key: RecordKey) => boolean;

interface Snapshot {
  texts: Map<TableName, Blob>;
  counts: BackupManifest['counts'];
  assetKeys: RecordKey[];
}

/** One consistent reading of every table. Each page leaves memory as a Blob, and media is only listed. */
function takeSnapshot(onProgress: OnProgress, holds: BackupFilter): Promise<Snapshot> {
  return db.transaction('r', [...BACKED_UP], async () => {
    const keys = new Map<TableName, RecordKey[]>();
    for (const name of BACKED_UP) {
      const all = await tableOf(name).toCollection().primaryKeys();
      keys.set(
        name,
        all.filter(
          (key) => holds(name, key) && (name !== 'settings' || travels({ name: String(key) })),
        ),
      );
    }
    const counts = Object.fromEntries([...keys].map(([name, { length }]) => [name, length]));
    const assetKeys = keys.get('assets') ?? [];
    keys.delete('assets');
    const total = [...keys.values()].reduce((sum, { length }) => sum + length, 0);
    const texts = new Map<TableName, Blob>();
    let done = 0;
    for (const [name, all] of keys) {
      const pages: Blob[] = [];
      for (let at = 0; at < all.length; at += pageOf(name)) {
        const rows = await tableOf(name).bulkGet(all.slice(at, at + pageOf(name)));
        pages.push(new Blob(rows.map((row) => `${JSON.stringify({ ...row, seq: undefined })}\n`)));
        void onProgress({ doing: 'Reading', done: (done += rows.length), total });
      }
      texts.set(name, new Blob(pages));
    }
    return { texts, counts, assetKeys };
  });
}

async function* filesOf(
  about: Pick<BackupManifest, 'at' | 'sent'>,
  { texts, counts, assetKeys }: Snapshot,
  onProgress: OnProgress,
): AsyncGenerator<[string, ZipContent]> {
  const manifest: BackupManifest = {
    format: BACKUP_FORMAT,
    version: BACKUP_VERSION,
    ...about,
    counts,
  };
  yield [MANIFEST, JSON.stringify(manifest)];
  const total = texts.size + assetKeys.length;
  let [done, files] = [0, 0];
  for (const [name, text] of texts) {
    await onProgress({ doing: 'Writing', done: done++, total });
    yield [tableFile(name), text];
  }
  const lines: string[] = [];
  for (const key of assetKeys) {
    await onProgress({ doing: 'Writing', done: done++, total });
    const record = await tableOf('assets').get(key);
    if (!record) throw new Error('A world’s file was deleted meanwhile. Try again.');
    // The other copy of a file that is in a clash is in the record too.
    const media: Uint8Array[] = [];
    const numbered = (_: string, value: unknown): unknown =>
      value instanceof Uint8Array ? { file: files + media.push(value) - 1 } : value;
    lines.push(JSON.stringify({ ...record, seq: undefined }, numbered));
    for (const bytes of media) yield [mediaFile(files++), bytes];
  }
  yield [tableFile('assets'), lines.join('\n')];
}

/** All that a backup holds, or a `part` of it, as a zip that is never in memory whole. */
export async function writeBackup(
  at: number,
  onProgress = unwatched,
  part?: { sent: Owner; holds: BackupFilter },
): Promise<WrittenBackup> {
  const snapshot = await takeSnapshot(onProgress, part?.holds ?? (() => true));
  return makeZip(filesOf({ at, sent: part?.sent }, snapshot, onProgress));
}
