const KEEP_URL_MS = 60_000;

export function fileOf(name: string, content: Blob | Uint8Array | string, type: string): File {
  return new File([content as BlobPart], name, { type });
}

export const canShare = (file: File): boolean => navigator.canShare?.({ files: [file] }) ?? false;

export function download(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_URL_MS);
}

/** Hands a file to the system's share sheet, or downloads it if that fails. False unless it was shared. */
export async function share(file: File): Promise<boolean> {
  try {
    await navigator.share({ files: [file] });
    return true;
  } catch (error) {
    if (!(error instanceof DOMException && error.name === 'AbortError')) download(file);
    return false;
  }
}
