// What the player lets one world do. Only the player grants it, on this device and to the world as
// it then was: no backup carries it, and a file that replaces the world does not inherit it.
import { db } from '$lib/storage/database';
import { deviceSetting, type Setting } from './device-settings';

const KINDS = ['codeAccepted', 'codeAsAddOn', 'codeModel', 'codePersona', 'mediaSites'] as const;

export const permission = <T>(
  kind: (typeof KINDS)[number],
  worldId: string,
  initial: T,
): Setting<T> => deviceSetting(`${kind}:${worldId}`, initial);

export const isPermission = (name: string): boolean =>
  KINDS.some((kind) => name.startsWith(`${kind}:`));

export const forgetPermissions = (worldId: string): Promise<void> =>
  db.settings.bulkDelete(KINDS.map((kind) => `${kind}:${worldId}`));
