import { openAsBlob } from 'node:fs';
import { readdir, readFile, stat } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { isTable } from '$lib/base/json';
import { errorMessage } from '$lib/base/text';
import { addOnFilesSchema, type AddOnFile } from '$lib/engine/world/schema/add-on';
import { scriptSchema } from '$lib/engine/world/schema/script';
import type { AddOnUse, Script, World } from '$lib/engine/world/types';
import { validate } from '$lib/engine/world/validate';
import { decodeText } from '$lib/formats/containers/bytes';
import { parseText, tidyText } from '$lib/formats/parse-text';
import { FormatError } from '$lib/formats/common/format-error';
import { isWorld, type Imported } from '$lib/formats/items/imported';
import type { PickedFile } from '$lib/formats/common/picked-file';
import { readFiles, type FileResult } from '$lib/formats/read-files';
import { upgradeCard } from '$lib/formats/tavern/upgrade';

/** A world's or a model's text must not reach the terminal as control codes. */
export const printable = (text: string): string => text.replace(/[^\P{Cc}\n\t]/gu, '');

/** A file, or every file under a folder, by its path from the folder that holds it. */
async function filesAt(path: string): Promise<PickedFile[]> {
  const [found, name] = [await stat(path), basename(resolve(path))];
  if (!found.isDirectory())
    return [
      { path: name, size: found.size, bytes: () => readFile(path), blob: () => openAsBlob(path) },
    ];
  const inner = await readdir(path, { withFileTypes: true });
  const kept = inner.filter((item) => item.isFile() || item.isDirectory());
  const files = await Promise.all(kept.map((item) => filesAt(join(path, item.name))));
  return files.flat().map((file) => ({ ...file, path: `${name}/${file.path}` }));
}

function asFormatError(error: unknown): FormatError {
  if (error instanceof FormatError) return error;
  const missing = error instanceof Error && 'code' in error && error.code === 'ENOENT';
  return new FormatError(missing ? 'There is no such file.' : errorMessage(error));
}

const faultsOf = (path: string, { problems }: FormatError): string[] =>
  problems.map(({ where, message }) => printable(`${path}: ${where}: ${message}`));

/** What is in a file, a zip or a folder. A world's file takes the `assets` folder beside it. */
export async function readPath(path: string): Promise<FileResult[]> {
  const results: FileResult[] = [];
  try {
    const media = await filesAt(join(dirname(path), 'assets')).catch(() => []);
    const files = await filesAt(path);
    const name = basename(resolve(path));
    for await (const result of readFiles(files, { nearby: media })) {
      results.push({ ...result, path: path.replace(/\/$/, '') + result.path.slice(name.length) });
    }
  } catch (error) {
    return [{ path, error: asFormatError(error) }];
  }
  if (!results.length) return [{ path, error: new FormatError('There is nothing to read here.') }];
  const known = results.filter(({ item }) => item?.kind !== 'skipped');
  return known.length === 1 && known[0] ? [{ ...known[0], path }] : results;
}

/** The one thing that a path holds. Throws an error with the file's name, line and cause. */
export async function readOne(path: string): Promise<Imported> {
  const results = await readPath(path);
  const faults = results.flatMap(({ path: file, error }) => (error ? faultsOf(file, error) : []));
  if (faults.length) throw new Error(faults.join('\n'));
  const [first, ...others] = results.filter(({ partOf }) => !partOf);
  if (!first?.item || others.length) {
    throw new Error(`${path}: It holds ${results.length} files. Name the one that you mean.`);
  }
  return first.item;
}

/** A story's file gives its world, and the story's own add-ons as `uses`. */
export async function readWorldFile(path: string): Promise<{ world: World; uses?: AddOnUse[] }> {
  const item = await readOne(path);
  if (item.kind === 'story') return { world: item.file.world, uses: item.file.story.addOns };
  if (!isWorld(item)) throw new Error(`${path}: It is not a world (${item.format}).`);
  return { world: upgradeCard(item.world) };
}

export async function readScript(path: string): Promise<Script & { addOns?: AddOnFile[] }> {
  try {
    const { data, locate } = parseText(tidyText(decodeText(await readFile(path))));
    // Only the command can read files, so a world's own tests have no such key.
    const { addOns = null, ...rest } = isTable(data) ? data : {};
    const script = validate(scriptSchema, isTable(data) ? rest : data);
    const files = validate(addOnFilesSchema, { addOns });
    if (!script.value || !files.value)
      throw new FormatError(locate([...script.problems, ...files.problems]));
    return { ...script.value, ...files.value };
  } catch (cause) {
    throw new Error(faultsOf(path, asFormatError(cause)).join('\n'), { cause });
  }
}
