// Lists and tables as rows, each with an id.
import { isContainer, isTable, own, type Json, type JsonTable } from '$lib/base/json';
import { memo, memoText } from '$lib/base/memo';
import { fold } from '$lib/base/text';
import type { Syntax } from './syntax';
import { childOf } from './values';

export type Rows = Json[] | JsonTable;

export interface Row {
  /** Where it is stored: a table's key, or a list's index. */
  key: string;
  /** What it goes by, which does not change when a list shifts: `it.id`. */
  id: string;
  value: Json;
}

/** A row or a record, as its own expressions read it. */
export type It = Pick<Row, 'id' | 'value'>;

const isName = (value: Json | undefined): value is string | number =>
  typeof value === 'number' || (typeof value === 'string' && value !== '');

/** A list item's `id`, else its `name`. A bare text is its own. */
export function itemId(item: Json | undefined): string | undefined {
  const id = isTable(item) ? (isName(item.id) ? item.id : item.name) : item;
  return isName(id) ? String(id) : undefined;
}

export function rowAt(rows: Rows, key: string): Row | undefined {
  const value = Array.isArray(rows) ? rows[+key] : own(rows, key);
  if (value === undefined) return undefined;
  return { key, id: Array.isArray(rows) ? (itemId(value) ?? key) : key, value };
}

function listRows(rows: Rows): Row[] {
  if (Array.isArray(rows))
    return rows.map((value, i) => ({ key: String(i), id: itemId(value) ?? String(i), value }));
  return Object.keys(rows).map((key) => ({ key, id: key, value: rows[key] ?? null }));
}

/** A turn goes over the same rows many times, and listing a large table's keys is slow. */
const listed = new WeakMap<Rows, readonly Row[]>();
const WORTH_KEEPING = 50;

export function rowsOf(rows: Json | undefined): readonly Row[] {
  if (!isContainer(rows)) return [];
  const list = listed.get(rows) ?? listRows(rows);
  if (list.length >= WORTH_KEEPING) listed.set(rows, list);
  return list;
}

/** Changes one row where it lies. It must keep its `id` and `name`, and nothing else may hold these rows. */
export function putRow(rows: Rows, key: string, value: Json): void {
  (rows as JsonTable)[key] = value;
  listed.delete(rows);
}

/** Some of the rows of `like`, as a list if that is one and as a table if not. */
export function collect(like: Json, rows: readonly Row[]): Rows {
  if (Array.isArray(like)) return rows.map(({ value }) => value);
  return Object.fromEntries(rows.map(({ key, value }) => [key, value]));
}

/** A table's keys, or what a list's items go by. */
export function keysOf(rows: Json | undefined): Json[] {
  const isList = Array.isArray(rows);
  return rowsOf(rows).map(({ id, value }) => (isList && !isContainer(value) ? value : id));
}

const loosen = (name: string): string =>
  fold(name)
    .trim()
    .replace(/[\s._-]+/g, '-');
const loosenKnown = memoText(loosen);
const LONGEST_KNOWN = 40;

export const looseName = (name: string): string =>
  name.length > LONGEST_KNOWN ? loosen(name) : loosenKnown(name);

/** From each spelling to its row's key. An id beats a name, and an earlier row a later one. */
function indexBy(spell: (name: string) => string): (rows: Rows) => Map<string, string> {
  return memo((rows: Rows) => {
    const index = new Map<string, string>();
    const backwards = rowsOf(rows).toReversed();
    for (const { key, value } of backwards)
      if (isTable(value))
        for (const name of [value.name, value.id])
          if (isName(name)) index.set(spell(`${name}`), key);
    for (const { key, id } of backwards) index.set(spell(id), key);
    return index;
  });
}
const exactIndex = indexBy(String);
const looseIndex = indexBy(looseName);

/** The row that goes by exactly this id. */
export function rowById(rows: Json | undefined, id: string): Row | undefined {
  if (!isContainer(rows)) return undefined;
  const key = Array.isArray(rows) ? exactIndex(rows).get(id) : id;
  return key === undefined ? undefined : rowAt(rows, key);
}

/** Finds a row by its key, `id` or `name`, in any letter case, or else by its place in a list. */
export function findRow(rows: Json | undefined, written: string): Row | undefined {
  if (!isContainer(rows)) return undefined;
  return (
    rowById(rows, written) ??
    (Array.isArray(rows) && /^\d+$/.test(written) ? rowAt(rows, String(+written)) : undefined) ??
    rowById(rows, written.trim()) ??
    rowUnder(rows, looseIndex(rows).get(looseName(written)))
  );
}

const rowUnder = (rows: Rows, key: string | undefined): Row | undefined =>
  key === undefined ? undefined : rowAt(rows, key);

/** What a path's next key reads. A row also answers to its name, in any letter case. */
export function partOf(parent: Json | undefined, key: string): Json | undefined {
  const exact = Array.isArray(parent) && !/^\d+$/.test(key) ? undefined : childOf(parent, key);
  if (exact !== undefined) return exact;
  const value = findRow(parent, key)?.value;
  return isTable(value) ? value : undefined;
}

/** The names under which expressions and macros read a row. */
export function rowLocals({ id, value }: It): JsonTable {
  return { it: value, 'it.id': id };
}

/** What an expression draws its rows from: `foes` in `where(foes, it.hp > 0)`. */
export function sourceOfRows(node: Syntax): Syntax {
  const isPassedOn = node.kind === 'call' && (node.name === 'where' || node.name === 'keys');
  return isPassedOn && node.items[0] ? sourceOfRows(node.items[0]) : node;
}
