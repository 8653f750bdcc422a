import { backupFolder, lastBackup, turnsPlayed } from '$lib/library/backup/status';
import { eraseExpired } from '$lib/library/bin';
import { mendLibrary } from '$lib/library/damage';
import { toast } from '$lib/ui/toasts.svelte';

const FOLDER_BACKUP_EVERY_MS = 12 * 60 * 60 * 1000;

async function backUpIfDue(): Promise<void> {
  const [folder, last] = await Promise.all([backupFolder.get(), lastBackup.get()]);
  if (!folder || (await folder.queryPermission({ mode: 'readwrite' })) !== 'granted') return;
  if (
    last &&
    (Date.now() - last.at < FOLDER_BACKUP_EVERY_MS || last.turns === (await turnsPlayed()))
  )
    return;
  await (await import('./back-up')).backUpToFolder(folder);
}

/** Runs once at each start, after the first screen is up. */
export async function upkeep(): Promise<void> {
  try {
    for (const name of await mendLibrary())
      toast(`${name} could not be read, and is set aside in Settings, under Storage.`, {
        style: 'warning',
      });
    await eraseExpired();
    await backUpIfDue();
  } catch (error) {
    toast(`Storage upkeep did not finish: ${error instanceof Error ? error.message : error}`, {
      style: 'warning',
    });
  }
}
