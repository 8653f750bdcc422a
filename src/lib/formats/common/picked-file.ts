import { isContainer, type Json } from '$lib/base/json';

/** A file that was picked, dropped or found in a zip. Nothing is read until it is asked for. */
export interface PickedFile {
  /** With the folders that it came in. */
  path: string;
  size: number;
  bytes(): Promise<Uint8Array>;
  /** The file without bringing it into memory, for a large zip. */
  blob?(): Promise<Blob>;
}

export const pickedBlob = (path: string, blob: Blob): PickedFile => ({
  path,
  size: blob.size,
  bytes: async () => new Uint8Array(await blob.arrayBuffer()),
  blob: async () => blob,
});

/** What lies beside a world or a card and is its own, whether it names it or not. */
export const ASSET_FOLDERS = /^(assets\/|x_meta\/|module\.risum$)/;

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

export const MEDIA =
  /\.(png|jpe?g|webp|gif|avif|svg|mp3|ogg|wav|m4a|opus|flac|woff2?|ttf|otf|risum)$/i;

/** The texts anywhere in some data that name a picture, a sound or a font. */
export function mediaPathsIn(value: Json, found = new Set<string>()): Set<string> {
  if (isContainer(value)) for (const item of Object.values(value)) mediaPathsIn(item, found);
  else if (typeof value === 'string' && value.length < 500 && MEDIA.test(value)) {
    found.add(value.replace(/^embedd?ed:\/\//, ''));
  }
  return found;
}
