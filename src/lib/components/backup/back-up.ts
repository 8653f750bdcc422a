import { readContents } from '$lib/library/backup/contents';
import { verifyBackup, writeBackup } from '$lib/library/backup/file';
import { lastBackup, turnsPlayed } from '$lib/library/backup/status';
import { saveFile } from '../export/save-file';

const KEPT_IN_FOLDER = 14;
const DATED_NAME = /^taleloom-backup-\d{4}-\d\d-\d\d\.zip$/;

/** `store` puts the file away and returns its bytes as they can be read back. */
async function backUp(
  store: (name: string, bytes: Uint8Array) => Promise<Uint8Array | undefined>,
): Promise<boolean> {
  const at = Date.now();
  const [contents, turns] = await Promise.all([readContents(), turnsPlayed()]);
  const stored = await store(
    `taleloom-backup-${new Date(at).toLocaleDateString('sv')}.zip`,
    writeBackup({ at, contents }),
  );
  if (!stored) return false;
  verifyBackup(stored, contents);
  // On a full disk the backup is still good, although it cannot be noted.
  await lastBackup.set({ at, turns }).catch(() => undefined);
  return true;
}

/** False if the player closed the share sheet without saving. */
export function downloadBackup(): Promise<boolean> {
  return backUp(async (name, bytes) =>
    (await saveFile(name, bytes, 'application/zip')) ? bytes : undefined,
  );
}

/** Writes today's backup into the folder, and removes the oldest of ours once it has been verified. */
export async function backUpToFolder(folder: FileSystemDirectoryHandle): Promise<void> {
  await backUp(async (name, bytes) => {
    const file = await folder.getFileHandle(name, { create: true });
    await new Blob([bytes as BlobPart]).stream().pipeTo(await file.createWritable());
    return new Uint8Array(await (await file.getFile()).arrayBuffer());
  });
  const names: string[] = [];
  for await (const name of folder.keys()) if (DATED_NAME.test(name)) names.push(name);
  for (const name of names.sort().slice(0, -KEPT_IN_FOLDER)) await folder.removeEntry(name);
}
