// A backup is a zip: `backup.json`, one JSON Lines file for each table, and the worlds' files.
import { strFromU8, strToU8, unzipSync, zipSync, type Zippable } from 'fflate';
import { isTable } from '$lib/base/json';
import { errorMessage } from '$lib/base/text';
import type { Contents, TableName } from '$lib/storage/records';
import { isSame } from '../merge/same';
import { BACKED_UP, contentsFrom } from './contents';
import { fromFormat1 } from './from-format-1';

const FORMAT = 'taleloom-backup';
const VERSION = 2;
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

/** The tables as text, with the media taken out of them and numbered. */
function takeApart(contents: Contents): { texts: string[]; media: Uint8Array[] } {
  const media: Uint8Array[] = [];
  const numbered = (_: string, value: unknown): unknown =>
    value instanceof Uint8Array ? { file: media.push(value) - 1 } : value;
  const texts = BACKED_UP.map((name) =>
    contents[name]
      .map((row) => JSON.stringify(row, name === 'assets' ? numbered : undefined))
      .join('\n'),
  );
  return { texts, media };
}

export function writeBackup({ at, contents }: Backup): Uint8Array {
  const counts = Object.fromEntries(BACKED_UP.map((name) => [name, contents[name].length]));
  const manifest: Manifest = { format: FORMAT, version: VERSION, at, counts };
  const files: Zippable = { 'backup.json': strToU8(JSON.stringify(manifest)) };
  const { texts, media } = takeApart(contents);
  BACKED_UP.forEach((name, i) => (files[`${name}.jsonl`] = strToU8(texts[i] ?? '')));
  // Pictures and sound are compressed already.
  media.forEach((bytes, i) => (files[assetName(i)] = [bytes, { level: 0 }]));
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
  const withMedia = (_: string, value: unknown): unknown =>
    isTable(value) && typeof value.file === 'number' ? file(assetName(value.file)) : value;
  function rowOf(name: TableName, line: string, index: number): object {
    if (name !== 'assets') return JSON.parse(line) as object;
    const row = JSON.parse(line, withMedia) as object;
    return version === 1 ? { ...row, bytes: file(assetName(index)) } : row;
  }
  const contents = contentsFrom((name) => {
    const lines = counts[name] ? strFromU8(file(`${name}.jsonl`)).split('\n') : [];
    if (lines.length !== (counts[name] ?? 0)) throw new Error(`part of ${name}.jsonl is missing`);
    return lines.map((line, i) => rowOf(name, line, i));
  });
  return { at, contents: version === 1 ? fromFormat1(contents) : contents };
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
  if (!isSame(takeApart(readBackup(bytes).contents), takeApart(wanted)))
    throw new Error(
      'The backup did not read back as it was written, so it does not count. Try again.',
    );
}
