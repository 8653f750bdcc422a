import { errorMessage } from '$lib/base/text';
import { lastBackup, progressNow } from '$lib/library/backup/status';
import { toast } from '$lib/ui/toasts.svelte';
import { fileOf } from '../export/save-file';
import { Job } from '../jobs/job.svelte';
import { FOLDER_ACCESS } from './due-folder';

const KEPT_IN_FOLDER = 14;
const DATED_NAME = /^taleloom-backup-\d{4}-\d\d-\d\d\.zip$/;

export interface MadeBackup {
  file: File;
  /** Call it once the file is known to be saved. Until then, it is no backup. */
  count(): Promise<void>;
}

/** `store` puts the file away, and returns it as it can be read back. */
export async function makeBackup(
  job: Job,
  store = async (file: File): Promise<File> => file,
): Promise<MadeBackup> {
  // Taken first, so that whatever is written meanwhile still counts as unsaved.
  const progress = await progressNow();
  const { at } = progress;
  const { blob, checksums } = await job.run((jobs) => jobs.writeBackup(at));
  const name = `taleloom-backup-${new Date(at).toLocaleDateString('sv')}.zip`;
  const file = await store(fileOf(name, blob, 'application/zip'));
  await job.run((jobs) => jobs.verifyBackup({ blob: file, checksums }));
  // On a full disk the backup is still good, although it cannot be noted.
  return { file, count: () => lastBackup.set(progress).catch(() => undefined) };
}

/** Writes today's backup into the folder, and removes the oldest of ours once it has been verified. */
export async function backUpToFolder(job: Job, folder: FileSystemDirectoryHandle): Promise<void> {
  const made = await makeBackup(job, async (file) => {
    const handle = await folder.getFileHandle(file.name, { create: true });
    try {
      await file.stream().pipeTo(await handle.createWritable(), { signal: job.ended });
    } catch (error) {
      // An empty file must not pass for a backup.
      if (!(await handle.getFile()).size) await folder.removeEntry(file.name);
      throw error;
    }
    return handle.getFile();
  });
  await made.count();
  const names: string[] = [];
  for await (const name of folder.keys()) if (DATED_NAME.test(name)) names.push(name);
  for (const name of names.sort().slice(0, -KEPT_IN_FOLDER)) await folder.removeEntry(name);
}

/** Speaks only if it fails. */
export function backUpQuietly(folder: FileSystemDirectoryHandle): Promise<void> {
  const job = new Job();
  return backUpToFolder(job, folder)
    .catch((error: unknown) =>
      toast(`The backup to “${folder.name}” failed. ${errorMessage(error)}`, { style: 'warning' }),
    )
    .finally(() => job.end());
}

/** The browser gives a lapsed permission again only after a press. */
export async function resumeFolderBackups(folder: FileSystemDirectoryHandle): Promise<void> {
  if ((await folder.requestPermission(FOLDER_ACCESS)) === 'granted') await backUpQuietly(folder);
}
