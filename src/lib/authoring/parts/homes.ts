// The three ways in which a world holds parts: in a list, in a table by id, or one alone.
import { isTable, type Json, type JsonTable } from '$lib/base/json';

export type Pairs = [id: string, data: Json][];

export interface Home<Path extends readonly string[] = readonly string[]> {
  form: 'list' | 'table' | 'single';
  /** From the top of the world. */
  path: Path;
  read(world: JsonTable): Pairs;
  write(world: JsonTable, pairs: Pairs): JsonTable;
}

/** The id of a part that is the only one of its kind. */
export const ONLY = '';

const tableOf = (value: Json | undefined): JsonTable => (isTable(value) ? value : {});

const valueIn = (world: JsonTable, path: readonly string[]): Json | undefined =>
  path.reduce<Json | undefined>((at, key) => tableOf(at)[key], world);

function withValue(
  table: JsonTable,
  [key = '', ...rest]: readonly string[],
  value?: Json,
): JsonTable {
  const inner = rest.length ? withValue(tableOf(table[key]), rest, value) : value;
  const pairs = Object.entries({ ...table, [key]: inner });
  return Object.fromEntries(pairs.filter(([, each]) => each !== undefined)) as JsonTable;
}

/** An item with no id of its own goes by its place. An empty list is left out, unless it is `required`. */
export function inList<const Path extends readonly string[]>(
  path: Path,
  need?: 'required',
): Home<Path> {
  return {
    form: 'list',
    path,
    read: (world) =>
      ((valueIn(world, path) ?? []) as JsonTable[]).map((item, i) => [String(item.id ?? i), item]),
    write: (world, pairs) =>
      withValue(world, path, pairs.length || need ? pairs.map(([, data]) => data) : undefined),
  };
}

/** What holds a nested table goes with its last item. */
export function inTable<const Path extends readonly string[]>(path: Path): Home<Path> {
  return {
    form: 'table',
    path,
    read: (world) => Object.entries(tableOf(valueIn(world, path))),
    write: (world, pairs) =>
      pairs.length || path.length === 1
        ? withValue(world, path, Object.fromEntries(pairs))
        : withValue(world, path.slice(0, -1)),
  };
}

/** `nested` is a table inside it that holds parts of another kind. */
export function alone<const Path extends readonly string[]>(
  path: Path,
  nested?: string,
): Home<Path> {
  return {
    form: 'single',
    path,
    read(world) {
      const whole = valueIn(world, path);
      const data = nested ? withValue(tableOf(whole), [nested]) : whole;
      return data === undefined || (nested && !Object.keys(tableOf(data)).length)
        ? []
        : [[ONLY, data]];
    },
    write(world, pairs) {
      const data = pairs[0]?.[1];
      if (!nested) return withValue(world, path, data);
      const held = valueIn(world, [...path, nested]);
      return withValue(world, path, (data ?? held) && { ...tableOf(data), [nested]: held ?? {} });
    },
  };
}

/** Some of the world's top-level fields, taken together. */
export function atTop(keys: string[]): Home<[]> {
  return {
    form: 'single',
    path: [],
    read: (world) => [
      [ONLY, Object.fromEntries(Object.entries(world).filter(([key]) => keys.includes(key)))],
    ],
    write: (world, pairs) =>
      keys.reduce((all, key) => withValue(all, [key], tableOf(pairs[0]?.[1])[key]), world),
  };
}
