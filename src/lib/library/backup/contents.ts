import { db, type Database } from '$lib/storage/database';
import { isPermission } from '../permissions';
import type { SettingRecord } from '$lib/storage/records';

/** Every table but `keys`. */
export const BACKED_UP = [
  'worldCards',
  'worlds',
  'worldVersions',
  'assets',
  'stories',
  'nodes',
  'summaries',
  'drafts',
  'personas',
  'rules',
  'connections',
  'settings',
  'setAside',
] as const;

export type TableName = (typeof BACKED_UP)[number];
export type Contents = { [Name in TableName]: Parameters<Database[Name]['put']>[0][] };

/** Permissions, and settings about backups themselves, belong to the device. */
export const travels = ({ name }: SettingRecord): boolean =>
  !name.startsWith('backup.') && !isPermission(name);

/** One consistent reading of all that a backup holds. */
export function readContents(): Promise<Contents> {
  return db.transaction('r', db.tables, async () => {
    const tables = await Promise.all(
      BACKED_UP.map(async (name) => [name, await db[name].toArray()]),
    );
    const contents = Object.fromEntries(tables) as Contents;
    return { ...contents, settings: contents.settings.filter(travels) };
  });
}
