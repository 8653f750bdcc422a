import { unwatched, type OnProgress } from '$lib/base/progress';
import { makeZip, type ZipContent } from '$lib/formats/containers/zip';
import { db } from '$lib/storage/database';
import type { RecordKey, SettingRecord, TableName } from '$lib/storage/records';
import { recordKey, tableOf } from '../write';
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
export type BackupFilter = (table: TableName, key: RecordKey) => boolean;

interface Snapshot {
  texts: Map<TableName, Blob>;
  counts: BackupManifest['counts'];
  assetKeys: RecordKey[];
}

/** One consistent reading of every table. Each page leaves memory as a Blob, and media is only listed. */
function takeSnapshot(onProgress: OnProgress, holds: BackupFilter): Promise<Snapshot> {
  return db.transaction('r', [...BACKED_UP], async () => {
    const assetKeys = (await db.assets.toCollection().primaryKeys()).filter((key) =>
      holds('assets', key),
    );
    const snapshot: Snapshot = {
      texts: new Map(),
      counts: { assets: assetKeys.length },
      assetKeys,
    };
    const names = BACKED_UP.filter((name) => name !== 'assets');
    let [done, total] = [0, 0];
    for (const name of names) total += await tableOf(name).count();
    for (const name of names) {
      const [table, pages] = [tableOf(name), [] as Blob[]];
      let count = 0;
      let rows: { seq?: number }[] = await table.limit(pageOf(name)).toArray();
      for (let last = rows.at(-1); last; last = rows.at(-1)) {
        const kept = rows.filter(
          (row) =>
            holds(name, recordKey(name, row)) &&
            (name !== 'settings' || travels(row as SettingRecord)),
        );
        pages.push(new Blob(kept.map(({ seq, ...row }) => `${JSON.stringify(row)}\n`)));
        count += kept.length;
        void onProgress({ doing: 'Reading', done: (done += rows.length), total });
        rows = await table.where(':id').above(recordKey(name, last)).limit(pageOf(name)).toArray();
      }
      snapshot.texts.set(name, new Blob(pages));
      snapshot.counts[name] = count;
    }
    return snapshot;
  });
}

async function* filesOf(
  at: number,
  { texts, counts, assetKeys }: Snapshot,
  onProgress: OnProgress,
): AsyncGenerator<[string, ZipContent]> {
  const manifest: BackupManifest = { format: BACKUP_FORMAT, version: BACKUP_VERSION, at, counts };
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

/** All that a backup holds, as a zip that is never in memory whole. */
export async function writeBackup(
  at: number,
  onProgress = unwatched,
  holds: BackupFilter = () => true,
): Promise<WrittenBackup> {
  return makeZip(filesOf(at, await takeSnapshot(onProgress, holds), onProgress));
}
