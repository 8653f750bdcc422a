import { errorMessage } from '$lib/base/text';
import { readContents } from '$lib/library/backup/contents';
import { verifyBackup, writeBackup } from '$lib/library/backup/file';
import { lastBackup, progressNow } from '$lib/library/backup/status';
import { toast } from '$lib/ui/toasts.svelte';
import { fileOf } from '../export/save-file';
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
  store = async (file: File): Promise<File> => file,
): Promise<MadeBackup> {
  // Taken first, so that whatever is written meanwhile still counts as unsaved.
  const progress = await progressNow();
  const { at } = progress;
  const contents = await readContents();
  const name = `taleloom-backup-${new Date(at).toLocaleDateString('sv')}.zip`;
  const file = await store(fileOf(name, writeBackup({ at, contents }), 'application/zip'));
  verifyBackup(new Uint8Array(await file.arrayBuffer()), contents);
  // On a full disk the backup is still good, although it cannot be noted.
  return { file, count: () => lastBackup.set(progress).catch(() => undefined) };
}

/** Writes today's backup into the folder, and removes the oldest of ours once it has been verified. */
export async function backUpToFolder(folder: FileSystemDirectoryHandle): Promise<void> {
  const made = await makeBackup(async (file) => {
    const handle = await folder.getFileHandle(file.name, { create: true });
    await file.stream().pipeTo(await handle.createWritable());
    return handle.getFile();
  });
  await made.count();
  const names: string[] = [];
  for await (const name of folder.keys()) if (DATED_NAME.test(name)) names.push(name);
  for (const name of names.sort().slice(0, -KEPT_IN_FOLDER)) await folder.removeEntry(name);
}

/** Speaks only if it fails. */
export function backUpQuietly(folder: FileSystemDirectoryHandle): Promise<void> {
  return backUpToFolder(folder).catch((error: unknown) =>
    toast(`The backup to “${folder.name}” failed. ${errorMessage(error)}`, { style: 'warning' }),
  );
}

/** The browser gives a lapsed permission again only after a press. */
export async function resumeFolderBackups(folder: FileSystemDirectoryHandle): Promise<void> {
  if ((await folder.requestPermission(FOLDER_ACCESS)) === 'granted') await backUpQuietly(folder);
}
