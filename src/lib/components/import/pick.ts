export interface LocalFile {
  file: File;
  /** With the folders that it came in. */
  path: string;
}

export const picked = (file: File, path = file.webkitRelativePath || file.name): LocalFile => ({
  file,
  path,
});

async function filesUnder(entry: FileSystemEntry): Promise<LocalFile[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((...ends) => (entry as FileSystemFileEntry).file(...ends));
    return [picked(file, entry.fullPath.slice(1))];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const found: LocalFile[][] = [];
  // A reader hands over a folder in batches, and ends with an empty one.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((...ends) => reader.readEntries(...ends));
    if (!batch.length) return found.flat();
    found.push(...(await Promise.all(batch.map(filesUnder))));
  }
}

/** Call it during the drop event: the browser takes the items back when that ends. */
export async function dropped({ items }: DataTransfer): Promise<LocalFile[]> {
  const found = [...items].map((item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    return entry?.isDirectory ? filesUnder(entry) : file ? [picked(file)] : [];
  });
  return (await Promise.all(found)).flat();
}
