import { db } from '$lib/storage/database';
import type { Contents, SettingRecord, TableName } from '$lib/storage/records';
import { isPermission } from '../permissions';
import { tableOf } from '../write';

/** Every table but the keys and the device's own. */
export const BACKED_UP = [
  'worldCards',
  'worlds',
  'worldVersions',
  'assets',
  'kept',
  'stories',
  'nodes',
  'summaries',
  'drafts',
  'personas',
  'rules',
  'connections',
  'settings',
  'setAside',
  'tombstones',
] as const satisfies TableName[];

/** Permissions, and settings about backups themselves, belong to the device. */
export const travels = ({ name }: SettingRecord): boolean =>
  !name.startsWith('backup.') && !isPermission(name);

/** Contents made table by table. */
export const contentsFrom = (rowsOf: (name: TableName) => object[]): Contents =>
  Object.fromEntries(BACKED_UP.map((name) => [name, rowsOf(name)])) as Contents;

/** One consistent reading of all that a backup holds. */
export function readContents(): Promise<Contents> {
  return db.transaction('r', db.tables, async () => {
    const tables = new Map<TableName, { seq?: number }[]>();
    for (const name of BACKED_UP) tables.set(name, await tableOf(name).toArray());
    const contents = contentsFrom((name) => tables.get(name)?.map(({ seq, ...row }) => row) ?? []);
    return { ...contents, settings: contents.settings.filter(travels) };
  });
}
