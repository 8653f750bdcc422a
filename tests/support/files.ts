// Files for the import and export tests, built in memory.
import { zipSync } from 'fflate';
import { pickedBlob } from '../../src/lib/formats/common/picked-file';
import { blobOf, encodeText, toBase64 } from '../../src/lib/formats/containers/bytes';
import { stripedPng, withTexts } from '../../src/lib/formats/containers/png';
import { isWorld, type Imported, type ImportedWorld } from '../../src/lib/formats/items/imported';
import { readFiles, type FileResult } from '../../src/lib/formats/read-files';
import { describeLine, type Report } from '../../src/lib/formats/common/report';

/** Bytes as they are, text as UTF-8, and anything else as JSON. */
export function bytesOf(content: unknown): Uint8Array {
  if (content instanceof Uint8Array) return content;
  return encodeText(typeof content === 'string' ? content : JSON.stringify(content));
}

export const picture = (shade = 90) => stripedPng(4, 4, () => [shade, 40, 120]);

export const pngWith = (texts: Record<string, unknown>) =>
  withTexts(
    picture(),
    Object.entries(texts).map(([keyword, data]) => [keyword, toBase64(bytesOf(data))]),
  );

export const zipOf = (files: Record<string, unknown>) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([path, it]) => [path, bytesOf(it)])));

export const pickedOf = (files: Record<string, unknown>) =>
  Object.entries(files).map(([path, content]) =>
    pickedBlob(path, content instanceof Blob ? content : blobOf(bytesOf(content))),
  );

export const bytesIn = async ({ blob }: { blob: Blob }) => new Uint8Array(await blob.arrayBuffer());

export async function readAll(files: Record<string, unknown>): Promise<FileResult[]> {
  const results = [];
  for await (const result of readFiles(pickedOf(files))) results.push(result);
  return results;
}

export async function importOne(content: unknown, path = 'file'): Promise<Imported> {
  const [result, ...others] = await readAll({ [path]: content });
  if (!result?.item || others.length) throw result?.error ?? new Error('It is not one file.');
  return result.item;
}

export async function importWorld(content: unknown, path?: string): Promise<ImportedWorld> {
  const item = await importOne(content, path);
  if (!isWorld(item)) throw new Error(`It is a ${item.kind}.`);
  return item;
}

export const said = (report: Report, part: 'changed' | 'dropped') =>
  report[part].map((line) => describeLine(line)).join('\n');

export const cardOf = (data: object) => ({
  spec: 'chara_card_v3',
  spec_version: '3.0',
  data: { name: 'Ada', description: 'A keeper.', first_mes: 'Hello.', ...data },
});
