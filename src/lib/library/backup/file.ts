// A backup is a zip: `backup.json`, one JSON Lines file for each table, and the worlds' files.
import { strFromU8, strToU8, unzipSync, zipSync, type Zippable } from 'fflate';
import { errorMessage } from '$lib/base/text';
import { BACKED_UP, type Contents } from './contents';

const FORMAT = 'taleloom-backup';
const VERSION = 1;
/** A whole library may be larger than any one world, so it has its own limit. */
export const BACKUP_LIMIT = 2 * 1024 ** 3;
export const TOO_LARGE = 'it is past the limit of 2 GB for a backup';

export interface Backup {
  at: number;
  contents: Contents;
}

interface Manifest {
  format?: string;
  version: number;
  at: number;
  counts: Record<string, number>;
}

const assetName = (index: number): string => `assets/${index}`;

function linesOf(rows: object[]): string {
  return rows.map((row) => JSON.stringify({ ...row, bytes: undefined })).join('\n');
}

export function writeBackup({ at, contents }: Backup): Uint8Array {
  const counts = Object.fromEntries(BACKED_UP.map((name) => [name, contents[name].length]));
  const manifest: Manifest = { format: FORMAT, version: VERSION, at, counts };
  const files: Zippable = { 'backup.json': strToU8(JSON.stringify(manifest)) };
  for (const name of BACKED_UP) files[`${name}.jsonl`] = strToU8(linesOf(contents[name]));
  // Pictures and sound are compressed already.
  contents.assets.forEach(({ bytes }, i) => (files[assetName(i)] = [bytes, { level: 0 }]));
  return zipSync(files, { level: 3 });
}

/** Told by the name of a zip's first file, 30 bytes in, so that a huge backup need not be read. */
export async function isBackup(file: Blob): Promise<boolean> {
  return (await file.slice(30, 30 + 'backup.json'.length).text()) === 'backup.json';
}

function unpack(bytes: Uint8Array): Backup {
  let size = 0;
  const files = unzipSync(bytes, {
    filter({ originalSize }) {
      if ((size += originalSize) > BACKUP_LIMIT) throw new Error(TOO_LARGE);
      return true;
    },
  });
  const file = (name: string): Uint8Array => {
    if (!files[name]) throw new Error(`it has no ${name}`);
    return files[name];
  };
  const { format, version, at, counts } = JSON.parse(strFromU8(file('backup.json'))) as Manifest;
  if (format !== FORMAT) throw new Error('it was made by another program');
  if (version > VERSION) throw new Error('it is from a newer Taleloom, so update the app first');
  const tables = BACKED_UP.map((name) => {
    const lines = counts[name] ? strFromU8(file(`${name}.jsonl`)).split('\n') : [];
    if (lines.length !== (counts[name] ?? 0)) throw new Error(`part of ${name}.jsonl is missing`);
    return [
      name,
      lines.map((line, i) => ({
        ...(JSON.parse(line) as object),
        ...(name === 'assets' && { bytes: file(assetName(i)) }),
      })),
    ];
  });
  return { at, contents: Object.fromEntries(tables) as Contents };
}

/** Throws an error that names the cause. */
export function readBackup(bytes: Uint8Array): Backup {
  try {
    return unpack(bytes);
  } catch (cause) {
    throw new Error(`This is not a Taleloom backup that can be read: ${errorMessage(cause)}.`, {
      cause,
    });
  }
}

/** Reads a backup again, and throws unless it holds exactly what went in. */
export function verifyBackup(bytes: Uint8Array, wanted: Contents): void {
  const { contents } = readBackup(bytes);
  const sameBytes = (a: Uint8Array, b?: Uint8Array): boolean =>
    a.length === b?.length && a.every((byte, i) => byte === b[i]);
  const isSame =
    BACKED_UP.every((name) => linesOf(contents[name]) === linesOf(wanted[name])) &&
    wanted.assets.every((asset, i) => sameBytes(asset.bytes, contents.assets[i]?.bytes));
  if (!isSame)
    throw new Error(
      'The backup did not read back as it was written, so it does not count. Try again.',
    );
}
