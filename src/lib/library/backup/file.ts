// A backup is a zip: `backup.json`, one JSON Lines file for each table, and the worlds' files.
import type { TableName } from '$lib/storage/records';
import type { Owner } from '../owner';

export const BACKUP_FORMAT = 'taleloom-backup';
export const BACKUP_VERSION = 2;
export const MANIFEST = 'backup.json';

export interface BackupManifest {
  format?: string;
  version: number;
  at: number;
  /** The story or world that it holds, if it was sent to another device and is not a whole library. */
  sent?: Owner;
  /** How many rows each table has. */
  counts: Partial<Record<TableName, number>>;
}

export const tableFile = (name: TableName): string => `${name}.jsonl`;
export const mediaFile = (index: number): string => `assets/${index}`;

export const rowsIn = ({ counts }: BackupManifest): number =>
  Object.values(counts).reduce((sum, count) => sum + count, 0);

/** Told by the name of a zip's first file, 30 bytes in, so that a huge backup need not be read. */
export async function isBackup(file: Blob): Promise<boolean> {
  return (await file.slice(30, 30 + MANIFEST.length).text()) === MANIFEST;
}
