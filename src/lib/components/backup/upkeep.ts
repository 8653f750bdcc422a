import { errorMessage } from '$lib/base/text';
import { backupFolder, lastBackup, unsavedWork } from '$lib/library/backup/status';
import { tidyLibrary } from '$lib/library/tidy';
import { watch } from '$lib/library/watch';
import { toast } from '$lib/ui/toasts.svelte';

export const FOLDER_ACCESS = { mode: 'readwrite' } as const;
const FOLDER_BACKUP_EVERY_MS = 12 * 60 * 60 * 1000;
const WORTH_KEEPING = 3;

const failed =
  (job: string) =>
  (error: unknown): void =>
    void toast(`${job} did not finish. ${errorMessage(error)}`, { style: 'warning' });

async function backUpTo(folder: FileSystemDirectoryHandle): Promise<void> {
  await (await import('./back-up')).backUpToFolder(folder);
}

/** The browser gives a lapsed permission again only after a press. */
export async function resumeFolderBackups(folder: FileSystemDirectoryHandle): Promise<void> {
  if ((await folder.requestPermission(FOLDER_ACCESS)) === 'granted')
    await backUpTo(folder).catch(failed('The backup'));
}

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

/** Asks the browser to keep our storage, once there is work in it that no backup holds. */
function askToPersist(): void {
  const stop = watch(unsavedWork, (unsaved) => {
    if (!unsaved || unsaved.turns + unsaved.edits < WORTH_KEEPING) return;
    stop();
    void navigator.storage?.persist();
  });
}

async function tidy(): Promise<void> {
  for (const name of await tidyLibrary())
    toast(`${name} could not be read, and is set aside in Settings, under Storage.`, {
      style: 'warning',
    });
}

/** Runs once at each start, after the first screen is up. */
export async function upkeep(): Promise<void> {
  askToPersist();
  await tidy().catch(failed('Storage upkeep'));
  await dueFolder()
    .then((due) => (due?.isAllowed ? backUpTo(due.folder) : undefined))
    .catch(failed('The backup to your folder'));
}
