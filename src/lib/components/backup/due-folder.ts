import { backupFolder, lastBackup, unsavedWork } from '$lib/library/backup/status';

export const FOLDER_ACCESS = { mode: 'readwrite' } as const;
const FOLDER_BACKUP_EVERY_MS = 12 * 60 * 60 * 1000;

/** The chosen folder, if a backup to it is due, and whether the browser still allows one. */
export async function dueFolder(): Promise<
  { folder: FileSystemDirectoryHandle; isAllowed: boolean } | undefined
> {
  const [folder, last, unsaved] = await Promise.all([
    backupFolder.get(),
    lastBackup.get(),
    unsavedWork(),
  ]);
  if (!folder || !unsaved || Date.now() - (last?.at ?? 0) < FOLDER_BACKUP_EVERY_MS)
    return undefined;
  return { folder, isAllowed: (await folder.queryPermission(FOLDER_ACCESS)) === 'granted' };
}
