import type { Contents, SettingRecord, TableName } from '$lib/storage/records';
import { isPermission } from '../permissions';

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
export const travels = ({ name }: Pick<SettingRecord, 'name'>): boolean =>
  !name.startsWith('backup.') && !isPermission(name);

/** Contents made table by table. */
export const contentsFrom = (rowsOf: (name: TableName) => object[]): Contents =>
  Object.fromEntries(BACKED_UP.map((name) => [name, rowsOf(name)])) as Contents;
