/** A file that was picked, dropped or found in a zip. Nothing is read until it is asked for. */
export interface PickedFile {
  /** With the folders that it came in. */
  path: string;
  size: number;
  bytes(): Promise<Uint8Array>;
}

export const baseName = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

/** With its final slash, or empty. */
export const folderOf = (path: string): string => path.slice(0, path.lastIndexOf('/') + 1);

/** A file's name without its extension, for what has no name of its own. */
export const titleOf = (path: string): string =>
  baseName(path)
    .replace(/(\.bundle)?\.\w+$/, '')
    .trim() || 'Untitled';

/** A path that stays inside the folder that it is unpacked in. */
export const isSafePath = (path: string): boolean =>
  !/^[/\\]|^\w:|(^|[/\\])\.\.([/\\]|$)|^__proto__$/.test(path);
