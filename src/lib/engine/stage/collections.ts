// Lists and tables come in whatever shape a creator or a model chose. These give them one.
import { isContainer, isTable, own, printValue, type Json, type JsonTable } from '$lib/base/json';
import { convert } from '../state/convert';
import { variableName } from '../state/targets';

export interface InventoryItem {
  /** What an action gets as `param.item`. */
  id: string;
  name: string;
  count: number;
  /** An emoji or a file. */
  icon?: string;
  description?: string;
}

/** Text may hold a list as JSON, as it does in Yumina's worlds. */
const unpacked = (value: Json): Json => convert(value, 'json') ?? null;

const textIn = (table: JsonTable, ...keys: string[]): string | undefined =>
  keys.map((key) => own(table, key)).find((value): value is string => typeof value === 'string');

function itemOf(value: Json, key?: string): InventoryItem {
  if (!isTable(value)) {
    if (key === undefined) return { id: printValue(value), name: printValue(value), count: 1 };
    const count = typeof value === 'number' ? value : Number(Boolean(value));
    return { id: key, name: variableName(key), count };
  }
  const id = key ?? textIn(value, 'id', 'name') ?? printValue(value);
  const amount = value.qty ?? value.count ?? value.quantity;
  return {
    id,
    name: textIn(value, 'name') ?? variableName(id),
    count: typeof amount === 'number' ? amount : 1,
    icon: textIn(value, 'icon', 'emoji', 'picture', 'image'),
    description: textIn(value, 'description', 'note'),
  };
}

function itemsIn(value: Json): InventoryItem[] {
  if (Array.isArray(value)) return value.filter((item) => item !== null).map((it) => itemOf(it));
  if (isTable(value)) return Object.entries(value).map(([key, item]) => itemOf(item, key));
  const names = typeof value === 'string' ? value.split(/[,，、\n]/) : [];
  return names.filter((name) => name.trim()).map((name) => itemOf(name.trim()));
}

/** Like items are stacked, and used-up ones left out. */
export function inventoryOf(value: Json): InventoryItem[] {
  const stacks = new Map<string, InventoryItem>();
  for (const item of itemsIn(unpacked(value))) {
    const stack = stacks.get(item.id);
    if (stack) stack.count += item.count;
    else stacks.set(item.id, item);
  }
  return [...stacks.values()].filter(({ count }) => count > 0);
}

export interface Grid {
  /** The fields after the row's title. An empty one stands for a row that is a bare value. */
  columns: string[];
  rows: { title: Json; cells: (Json | undefined)[] }[];
}

const TITLE_FIELDS = ['name', 'title', 'id'];

/** A list of tables, a table of tables or a table of values, as rows. */
export function gridOf(written: Json, wanted?: string[]): Grid {
  const value = unpacked(written);
  const isList = Array.isArray(value);
  const entries = isContainer(value) ? Object.entries(value) : [];
  const records = entries.map(([, row]): JsonTable => {
    if (isTable(row)) return row;
    return isList ? { name: row } : { '': row };
  });
  const all = [...new Set(records.flatMap((record) => Object.keys(record)))];
  const fields = wanted?.length ? wanted : all.filter((field) => field !== 'id');
  const titleField = isList
    ? (TITLE_FIELDS.find((field) => all.includes(field)) ?? fields[0] ?? '')
    : 'name';
  const columns = fields.filter((field) => field !== titleField);
  const rows = records.map((record, i) => ({
    title: own(record, titleField) ?? (isList ? null : variableName(entries[i]?.[0] ?? '')),
    cells: columns.map((field) => own(record, field)),
  }));
  return { columns, rows };
}
