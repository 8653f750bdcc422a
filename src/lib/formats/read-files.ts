// Many files at once: folders, zips, and the media that lies beside a world.
import { isCancelled } from '$lib/base/progress';
import { errorMessage } from '$lib/base/text';
import { blobOf, refuseIfTooLarge } from './containers/bytes';
import { allowanceFor, isZip, openZip, type Allowance } from './containers/zip';
import { FormatError } from './common/format-error';
import { skipped, nameOf, type Imported, type MediaFiles } from './items/imported';
import { readMedia } from './items/media';
import { baseName, folderOf, isSafePath, MEDIA, mediaPathsIn, titleOf } from './common/picked-file';
import { pickedBlob, type PickedFile } from './common/picked-file';
import { flowerConfig } from './flower/config';
import type { Beside } from './items/source';
import { readFile } from './read-file';
import { readAs } from './table';
import { findTavernFolders, type TavernFolder } from './tavern-folder/find-folders';
import { filesOfFolder, type ReadFile } from './tavern-folder/read-folder';
import { Ids } from './common/ids';

/** What became of one file. */
export type FileResult = {
  path: string;
  /** The file, if this is a further thing in it, such as the chat that comes with a character. */
  partOf?: string;
  /** Reads it afresh, for a caller that cannot keep all that it has read. */
  again?: () => Promise<Imported>;
} & ({ item: Imported; error?: undefined } | { item?: undefined; error: FormatError });

const ZIPS_WITHIN_ZIPS = 2;
/** What systems and tools leave in a folder. */
const CLUTTER =
  /(^|\/)(__MACOSX|__pycache__|node_modules|venv|chroma_db|\.[^/.][^/]*)\/|(^|\/)(\._[^/]*|\.DS_Store|\.git\w*|Thumbs\.db|desktop\.ini)$/i;
/** In a folder or a zip, only a file with such a name is an error when it cannot be read. */
const MEANT_FOR_IMPORT = /\.(ya?ml|jsonl?|png|charx|zip|lorebook|byaf|scenario|story)$/i;
/** A larger file is not brought into memory until it is known not to be a zip. */
const PEEKED_FROM = 16 * 2 ** 20;

/** Media comes last, so that the world it belongs to can take it first. */
function inReadingOrder(files: PickedFile[]): PickedFile[] {
  const rank = ({ path }: PickedFile): number =>
    +MEDIA.test(path) + +/(^|\/)(assets|x_meta)\//.test(path);
  return files
    .filter(({ path }) => !CLUTTER.test(path))
    .sort((a, b) => rank(a) - rank(b) || (a.path < b.path ? -1 : +(a.path > b.path)));
}

function besideOf(file: PickedFile, files: PickedFile[], taken: Set<PickedFile>): Beside {
  return (data, also) => {
    const folder = folderOf(file.path);
    const named = files.length > 1 ? mediaPathsIn(data) : new Set();
    const assets: MediaFiles = {};
    for (const other of also || named.size ? files : []) {
      if (other === file || !other.path.startsWith(folder)) continue;
      const path = other.path.slice(folder.length).normalize('NFC');
      if (!named.has(path) && !also?.test(path)) continue;
      // A Flower folder is also called assets, and what it holds is imported on its own.
      if (!isSafePath(path) || /\.ya?ml$/i.test(path)) continue;
      taken.add(other);
      assets[path] = { bytes: () => bytesOf(other) };
    }
    return assets;
  };
}

async function bytesOf(file: PickedFile): Promise<Uint8Array> {
  refuseIfTooLarge(file.size);
  return file.bytes();
}

/** A zip as a Blob, or any other file as its bytes. */
async function contentOf(file: PickedFile): Promise<Blob | Uint8Array> {
  const blob = file.size > PEEKED_FROM ? await file.blob?.() : undefined;
  if (blob && isZip(new Uint8Array(await blob.slice(0, 4).arrayBuffer()))) return blob;
  const bytes = await bytesOf(blob ? pickedBlob(file.path, blob) : file);
  return isZip(bytes) ? blobOf(bytes) : bytes;
}

async function withMediaRead(item: Imported): Promise<Imported> {
  if (!('unread' in item)) return item;
  const { unread = {}, ...rest } = item;
  return { ...rest, assets: { ...item.assets, ...(await readMedia(unread)) } };
}

function failure(path: string, cause: unknown, isPacked: boolean): FileResult {
  const error =
    cause instanceof FormatError
      ? cause
      : new FormatError(`It could not be read: ${errorMessage(cause)}`);
  const isBystander = isPacked && error.kind === 'unknown' && !MEANT_FOR_IMPORT.test(path);
  if (!isBystander || /limit/.test(error.message)) return { path, error };
  return { path, item: skipped('Other file', 'It is nothing that Taleloom imports') };
}

function resultsOf(file: string, items: Imported[], read: () => Promise<Imported[]>): FileResult[] {
  const paths = new Ids();
  return items.map((item, i) => {
    const again = async (): Promise<Imported> => {
      const fresh = (await read())[i];
      if (!fresh) throw new FormatError('The file has changed since it was read. Pick it again.');
      return fresh;
    };
    if (!i) return { path: file, item, again };
    const name = paths.claim(nameOf(item)?.replaceAll('/', ' ') ?? item.format);
    return { path: `${file}/${name}`, partOf: file, item, again };
  });
}

export interface ReadOptions {
  /** Hears of each file before it is read, with how many have been, and how many are known of. */
  onStart?: (file: PickedFile, done: number, total: number) => unknown;
  /** Files that are not read themselves, but that a world may take as its media. */
  nearby?: PickedFile[];
  /** Leaves the media of our own worlds and stories `unread`. */
  leavesMedia?: boolean;
}

/** One reading, which goes on into the zips that it meets. */
interface Reading extends ReadOptions {
  count: { done: number; total: number };
  /** Set for the files of a zip. */
  within?: { depth: number; allowance: Allowance };
}

/** Its own scope, so that a result that is kept holds on to none of the bytes that it came from. */
const rereading = (file: PickedFile, beside: Beside) => async (): Promise<Imported[]> =>
  readFile(await bytesOf(file), file.path, beside);

async function* readZip(path: string, zip: Blob, reading: Reading): AsyncGenerator<FileResult> {
  const { depth = 0, allowance = allowanceFor(zip) } = reading.within ?? {};
  if (depth > ZIPS_WITHIN_ZIPS) throw new FormatError('It is too many zips deep. Unzip it first.');
  const packed = await openZip(zip, allowance);
  const archive = { files: new Map(packed.map((it) => [it.path, it])), title: titleOf(path) };
  const read = async (): Promise<Imported[]> => (await readAs('archive', archive)) ?? [];
  const items = await read();
  if (items.length) return yield* resultsOf(path, items, read);
  const inner = packed.map((it) => ({ ...it, path: `${path}/${it.path}` }));
  if (!inReadingOrder(inner).length) throw new FormatError('The zip holds no files.');
  yield* readEach(inner, { ...reading, nearby: [], within: { depth: depth + 1, allowance } });
}

async function* readFolder(
  folder: TavernFolder,
  isOnly: boolean,
  { onStart, leavesMedia, count }: Reading,
): AsyncGenerator<FileResult> {
  const readOne: ReadFile = async (file, amend) =>
    readFile(await bytesOf(file), file.path, () => ({}), amend);
  const files = await filesOfFolder(folder, isOnly, readOne);
  count.total += files.length;
  for (const { file, read } of files) {
    await onStart?.(file, count.done++, count.total);
    try {
      const items = await read();
      yield* resultsOf(
        file.path,
        leavesMedia ? items : await Promise.all(items.map(withMediaRead)),
        read,
      );
    } catch (error) {
      yield failure(file.path, error, false);
    }
  }
}

async function* readEach(picked: PickedFile[], reading: Reading): AsyncGenerator<FileResult> {
  const { onStart, nearby = [], leavesMedia, count, within } = reading;
  const { folders, others: files } = findTavernFolders(inReadingOrder(picked));
  const around = [...files, ...inReadingOrder(nearby)];
  const taken = new Set<PickedFile>();
  count.total += files.length;
  for (const folder of folders) yield* readFolder(folder, folders.length === 1, reading);
  for (const file of files) {
    const { path } = file;
    const done = count.done++;
    if (taken.has(file)) continue;
    await onStart?.(file, done, count.total);
    if (/^config(\.example)?\.ya?ml$/i.test(baseName(path)) && files.length > 1) {
      yield { path, item: flowerConfig() };
      continue;
    }
    try {
      const content = await contentOf(file);
      if (content instanceof Blob) {
        yield* readZip(path, content, reading);
        continue;
      }
      const beside = besideOf(file, around, taken);
      const read = await readFile(content, path, beside);
      const items = leavesMedia ? read : await Promise.all(read.map(withMediaRead));
      yield* resultsOf(path, items, rereading(file, beside));
    } catch (error) {
      if (isCancelled(error)) throw error;
      yield failure(path, error, path.includes('/') && (files.length > 1 || !!within));
    }
  }
}

/** Reads each file by its content, and yields as it goes. One bad file does not stop the rest. */
export const readFiles = (
  picked: PickedFile[],
  options?: ReadOptions,
): AsyncGenerator<FileResult> => readEach(picked, { ...options, count: { done: 0, total: 0 } });

/** The pack that a rule came in: its folder or zip, unless that is just Flower's place for rules. */
export function packOf(path: string): string | undefined {
  const folders = path.split('/').slice(0, -1);
  if (folders.length > 1 && folders.at(-1)?.toLowerCase() === 'rules') folders.pop();
  const folder = folders.at(-1);
  if (!folder || /^assets(_example)?$/i.test(folder)) return undefined;
  return /\.zip$/i.test(folder) ? titleOf(folder) : folder;
}
