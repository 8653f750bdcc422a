// A world's files may be more than memory holds, so they stay where they are until each is needed.
import { errorMessage } from '$lib/base/text';
import { FormatError } from '../common/format-error';
import type { Assets, MediaFile, MediaFiles } from './imported';

/** An item's files, whether they have been read or not. */
export const mediaOf = ({
  assets,
  unread,
}: {
  assets: Assets;
  unread?: MediaFiles;
}): MediaFiles => ({ ...assets, ...unread });

export const bytesOfMedia = async (file: MediaFile): Promise<Uint8Array> =>
  file instanceof Uint8Array ? file : file.bytes();

/** All of them in memory, for a format that is written or read in one piece. */
export async function readMedia(files: MediaFiles): Promise<Assets> {
  const read: [string, Uint8Array][] = [];
  for (const [path, file] of Object.entries(files)) {
    const bytes = await bytesOfMedia(file).catch((error: unknown) => {
      throw new FormatError(`${path}: ${errorMessage(error)}`, 'world');
    });
    read.push([path, bytes]);
  }
  return Object.fromEntries(read);
}
