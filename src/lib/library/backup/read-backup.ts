import { isTable } from '$lib/base/json';
import { unwatched } from '$lib/base/progress';
import { errorMessage } from '$lib/base/text';
import { decodeText } from '$lib/formats/containers/bytes';
import { linesOf } from '$lib/formats/containers/lines';
import { openZip, type PackedFile } from '$lib/formats/containers/zip';
import type { Records, TableName } from '$lib/storage/records';
import { BACKED_UP } from './contents';
import { BACKUP_FORMAT, BACKUP_VERSION, MANIFEST, mediaFile, rowsIn, tableFile } from './file';
import type { BackupManifest } from './file';
import type { WrittenBackup } from './write-backup';

/** About how many bytes of rows are in memory at a time. */
const BATCH = 4 * 2 ** 20;

/** An open backup. Nothing is read until it is asked for, and it can be read more than once. */
export interface Backup extends BackupManifest {
  /** A table's rows, a few megabytes at a time. Throws an error that names the cause. */
  rows<Name extends TableName>(name: Name): AsyncGenerator<Records[Name][]>;
}

type Files = Map<string, PackedFile>;

const notReadable = (cause: unknown): Error =>
  new Error(
    `This is not a Taleloom backup that can be read: ${errorMessage(cause)
      .replace(/^./, (first) => first.toLowerCase())
      .replace(/\.$/, '')}.`,
    { cause },
  );

function fileAt(files: Files, path: string): PackedFile {
  const file = files.get(path);
  if (!file) throw new Error(`it has no ${path}`);
  return file;
}

/** With its size. Format 1 kept a file under the number of its row. */
async function assetOf(files: Files, line: string, index?: number): Promise<[object, number]> {
  const media = new Map<number, Uint8Array>();
  const numberOf = (value: unknown): number | undefined =>
    isTable(value) && typeof value.file === 'number' ? value.file : undefined;
  const numbers: number[] = [];
  const row = JSON.parse(line, (_, value: unknown) => {
    numbers.push(...[numberOf(value) ?? []].flat());
    return value;
  }) as object;
  const text = index === undefined ? line : JSON.stringify({ ...row, bytes: { file: index } });
  for (const number of index === undefined ? numbers : [index])
    media.set(number, await fileAt(files, mediaFile(number)).bytes());
  const size = [...media.values()].reduce((sum, { length }) => sum + length, line.length);
  return [JSON.parse(text, (_, value: unknown) => media.get(numberOf(value) ?? -1) ?? value), size];
}

async function* batchesOf(
  files: Files,
  { version, counts }: BackupManifest,
  name: TableName,
): AsyncGenerator<object[]> {
  if (!counts[name]) return;
  let batch: object[] = [];
  let [count, held] = [0, 0];
  for await (const lines of linesOf(fileAt(files, tableFile(name)).stream()))
    for (const line of lines) {
      const [row, size] =
        name === 'assets'
          ? await assetOf(files, line, version === 1 ? count : undefined)
          : [JSON.parse(line) as object, line.length];
      count++;
      batch.push(row);
      if ((held += size) < BATCH) continue;
      yield batch;
      [batch, held] = [[], 0];
    }
  if (count !== counts[name]) throw new Error(`part of ${tableFile(name)} is missing`);
  if (batch.length) yield batch;
}

async function open(blob: Blob): Promise<{ backup: Backup; files: Files }> {
  const files = new Map((await openZip(blob)).map((file) => [file.path, file]));
  const manifest = JSON.parse(decodeText(await fileAt(files, MANIFEST).bytes())) as BackupManifest;
  if (manifest.format !== BACKUP_FORMAT) throw new Error('it was made by another program');
  if (manifest.version > BACKUP_VERSION)
    throw new Error('it is from a newer Taleloom, so update the app first');
  if (!isTable(manifest.counts as unknown)) throw new Error(`its ${MANIFEST} is damaged`);
  async function* rows<Name extends TableName>(name: Name): AsyncGenerator<Records[Name][]> {
    try {
      yield* batchesOf(files, manifest, name) as AsyncGenerator<Records[Name][]>;
    } catch (cause) {
      throw notReadable(cause);
    }
  }
  return { backup: { ...manifest, rows }, files };
}

const opened = (blob: Blob): ReturnType<typeof open> =>
  open(blob).catch((cause: unknown) => Promise.reject(notReadable(cause)));

/** Throws an error that names the cause. */
export const openBackup = async (blob: Blob): Promise<Backup> => (await opened(blob)).backup;

/** Reads every row and file of a backup again, and throws unless they are those that went in. */
export async function verifyBackup(
  { blob, checksums }: WrittenBackup,
  onProgress = unwatched,
): Promise<void> {
  const { backup, files } = await opened(blob);
  if ([...checksums].some(([path, sum]) => !files.has(path) || files.get(path)?.checksum !== sum))
    throw new Error(
      'The backup did not read back as it was written, so it does not count. Try again.',
    );
  let done = 0;
  for (const name of BACKED_UP)
    for await (const rows of backup.rows(name))
      await onProgress({ doing: 'Verifying', done: (done += rows.length), total: rowsIn(backup) });
}
