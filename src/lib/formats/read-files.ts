// Many files at once: folders, zips, and the media that lies beside a world.
import { LIMITS } from '$lib/base/limits';
import { errorMessage } from '$lib/base/text';
import { refuseIfTooLarge } from './containers/bytes';
import { isZip, openZip, type Allowance } from './containers/zip';
import { FormatError } from './common/format-error';
import { skipped, nameOf, type Assets, type Imported } from './items/imported';
import { baseName, folderOf, isSafePath, MEDIA, mediaPathsIn, titleOf } from './common/picked-file';
import type { PickedFile } from './common/picked-file';
import { flowerConfig } from './flower/config';
import type { Beside } from './items/source';
import { readFile } from './read-file';
import { readAs } from './table';
import { Ids } from './common/ids';

/** What became of one file. */
export type FileResult = {
  path: string;
  /** The file, if this is a further thing in it, such as the chat that comes with a character. */
  partOf?: string;
} & ({ item: Imported; error?: undefined } | { item?: undefined; error: FormatError });

const ZIPS_WITHIN_ZIPS = 2;
/** What systems and tools leave in a folder. */
const CLUTTER =
  /(^|\/)(__MACOSX|__pycache__|node_modules|venv|chroma_db|\.[^/.][^/]*)\/|(^|\/)(\._[^/]*|\.DS_Store|\.git\w*|Thumbs\.db|desktop\.ini)$/i;
/** In a folder or a zip, only a file with such a name is an error when it cannot be read. */
const MEANT_FOR_IMPORT = /\.(ya?ml|jsonl?|png|charx|zip|lorebook|byaf|scenario|story)$/i;
const CARD_EXTRAS = /^(assets\/|x_meta\/|module\.risum$)/;

/** Media comes last, so that the world it belongs to can take it first. */
function inReadingOrder(files: PickedFile[]): PickedFile[] {
  const rank = ({ path }: PickedFile): number =>
    +MEDIA.test(path) + +/(^|\/)(assets|x_meta)\//.test(path);
  return files
    .filter(({ path }) => !CLUTTER.test(path))
    .sort((a, b) => rank(a) - rank(b) || (a.path < b.path ? -1 : +(a.path > b.path)));
}

function besideOf(file: PickedFile, files: PickedFile[], taken: Set<PickedFile>): Beside {
  return async (data, withAssetsFolder) => {
    const [folder, named] = [
      folderOf(file.path),
      files.length > 1 ? mediaPathsIn(data) : new Set(),
    ];
    const assets: Assets = {};
    for (const other of withAssetsFolder || named.size ? files : []) {
      const path = other.path.slice(folder.length).normalize('NFC');
      const belongs = named.has(path) || (withAssetsFolder && CARD_EXTRAS.test(path));
      if (other === file || !other.path.startsWith(folder) || !belongs) continue;
      // A Flower folder is also called assets, and what it holds is imported on its own.
      if (!isSafePath(path) || /\.ya?ml$/i.test(path)) continue;
      taken.add(other);
      assets[path] = await bytesOf(other).catch((error: unknown) => {
        throw new FormatError(`${path}: ${errorMessage(error)}`, 'world');
      });
    }
    return assets;
  };
}

async function bytesOf(file: PickedFile): Promise<Uint8Array> {
  refuseIfTooLarge(file.size);
  return file.bytes();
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

function resultsOf(file: string, items: Imported[]): FileResult[] {
  const paths = new Ids();
  return items.map((item, i) => {
    if (!i) return { path: file, item };
    const name = paths.claim(nameOf(item)?.replaceAll('/', ' ') ?? item.format);
    return { path: `${file}/${name}`, partOf: file, item };
  });
}

export interface ReadOptions {
  /** Hears of each file before it is read, with the share of the work that is done. */
  onStart?: (path: string, share: number) => void | Promise<void>;
  /** Files that are not read themselves, but that a world may take as its media. */
  nearby?: PickedFile[];
  /** Set for the files of a zip. */
  within?: { depth: number; allowance: Allowance };
}

/** Reads each file by its content, and yields as it goes. One bad file does not stop the rest. */
export async function* readFiles(
  picked: PickedFile[],
  { onStart = () => {}, nearby = [], within }: ReadOptions = {},
): AsyncGenerator<FileResult> {
  const files = inReadingOrder(picked);
  const around = [...files, ...inReadingOrder(nearby)];
  const taken = new Set<PickedFile>();
  for (const [i, file] of files.entries()) {
    if (taken.has(file)) continue;
    const { path } = file;
    await onStart(path, i / files.length);
    if (/^config(\.example)?\.ya?ml$/i.test(baseName(path)) && files.length > 1) {
      yield { path, item: flowerConfig() };
      continue;
    }
    try {
      const bytes = await bytesOf(file);
      if (!isZip(bytes)) {
        yield* resultsOf(path, await readFile(bytes, path, besideOf(file, around, taken)));
        continue;
      }
      const { depth = 0, allowance = { bytes: LIMITS.unpackedBytes } } = within ?? {};
      if (depth > ZIPS_WITHIN_ZIPS)
        throw new FormatError('It is too many zips deep. Unzip it first.');
      const packed = openZip(bytes, allowance);
      const byPath = new Map(packed.map((it) => [it.path, it]));
      const items = await readAs('archive', { files: byPath, title: titleOf(path) });
      if (items) {
        yield* resultsOf(path, items);
        continue;
      }
      const inner = packed.map((it) => ({ ...it, path: `${path}/${it.path}` }));
      if (!inReadingOrder(inner).length) throw new FormatError('The zip holds no files.');
      const onInner = (at: string, share: number): void | Promise<void> =>
        onStart(at, (i + share) / files.length);
      yield* readFiles(inner, { onStart: onInner, within: { depth: depth + 1, allowance } });
    } catch (error) {
      yield failure(path, error, path.includes('/') && (files.length > 1 || !!within));
    }
  }
}

/** The pack that a rule came in: its folder or zip, unless that is just Flower's place for rules. */
export function packOf(path: string): string | undefined {
  const folders = path.split('/').slice(0, -1);
  if (folders.length > 1 && folders.at(-1)?.toLowerCase() === 'rules') folders.pop();
  const folder = folders.at(-1);
  if (!folder || /^assets(_example)?$/i.test(folder)) return undefined;
  return /\.zip$/i.test(folder) ? titleOf(folder) : folder;
}
