// One file's bytes, taken through the stages at which its content can tell its format.
import { isTable, nestsDeeperThan } from '$lib/base/json';
import { LIMITS } from '$lib/base/limits';
import { FormatError } from './common/format-error';
import { titleOf } from './common/picked-file';
import { decodeText } from './containers/bytes';
import { isPng } from './containers/png';
import type { Imported } from './items/imported';
import type { Amend, Beside, DataSource } from './items/source';
import { parseText, tidyText, UNKNOWN_FILE } from './parse-text';
import { readAs } from './table';
import { unpackPng } from './tavern/read-png';
import { CUT_BY_COMMENT } from './yaml/read-yaml';

async function readData(
  text: string,
  around: Pick<DataSource, 'path' | 'beside' | 'carrier'>,
  amend?: Amend,
): Promise<Imported[]> {
  const parsed = parseText(text);
  if (amend) parsed.data = await amend(parsed.data);
  const { data, cutLines = [] } = parsed;
  const only = Array.isArray(data) && data.length === 1 ? data[0] : data;
  const table = isTable(only) ? only : {};
  // A story wraps values that may themselves reach the limit.
  if (!('taleloomStory' in table) && nestsDeeperThan(data, LIMITS.nesting)) {
    throw new FormatError(`It is nested past the limit of ${LIMITS.nesting} levels.`);
  }
  const items = await readAs('data', { ...parsed, ...around, table, title: titleOf(around.path) });
  if (!items) throw new FormatError(UNKNOWN_FILE);
  for (const line of cutLines) items[0]?.report.drop(CUT_BY_COMMENT, `line ${line}`);
  return items;
}

/** Throws a `FormatError` that names the cause. Zips are opened by `readFiles`. */
export async function readFile(
  bytes: Uint8Array,
  path: string,
  beside: Beside,
  amend?: Amend,
): Promise<Imported[]> {
  if (isPng(bytes)) {
    const { text, carrier } = unpackPng(bytes);
    return readData(tidyText(text), { path, beside, carrier }, amend);
  }
  const binary = await readAs('bytes', { bytes, path });
  if (binary) return binary;
  const text = tidyText(decodeText(bytes));
  return (await readAs('text', { text, path })) ?? readData(text, { path, beside }, amend);
}
