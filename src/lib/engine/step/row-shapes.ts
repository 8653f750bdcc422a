// The ways in which a row can be written down, and where it is kept.
import { isTable, without, type Json, type JsonTable } from '$lib/base/json';
import { itemId, putRow, rowsOf, type Row } from '../expression/rows';
import { quote } from '../expression/values';
import type { Passage, Place } from './place';
import { refuse } from '../state/apply';
import { rowField } from '../state/fields';
import { startingValue } from '../state/fit';

interface NamedRow {
  id: string | undefined;
  fields: Json;
  /** By its own `id` or `name`, and not by a key. */
  isNamedInside: boolean;
}

/** The rows in what is merged: one row, a list of them, or a table of them by key. */
export function namedRows(given: Json): NamedRow[] {
  if (isTable(given) && itemId(given) === undefined)
    return Object.entries(given).map(([id, fields]) => ({ id, fields, isNamedInside: false }));
  if (typeof given !== 'object' || given === null) refuse(`${quote(given)} is not a row`);
  return [given].flat().map((fields) => ({ id: itemId(fields), fields, isNamedInside: true }));
}

/** A new row's starting values with what it goes by, and the rest of the fields that were given. */
export function blankRow(
  { field, value }: Place,
  id: string | undefined,
  given: JsonTable,
  isList: boolean,
): { blank: JsonTable; rest: JsonTable } {
  const starts = startingValue(rowField(field)) as JsonTable;
  const rest = without(given, 'id');
  if (id === undefined) return { blank: starts, rest };
  if (!isList) return { blank: field.rows?.id ? { ...starts, id } : starts, rest };
  const first = rowsOf(value)[0]?.value;
  const goesByName =
    given.id === undefined &&
    (given.name === id ||
      (isTable(first) ? first.id === undefined : field.rows?.name && !field.rows.id));
  const identity: JsonTable = goesByName ? { name: id } : { id: given.id ?? id };
  return { blank: { ...identity, ...starts, ...identity }, rest };
}

/** Quicker than a spread, for a table of many keys. */
function copyOf(rows: JsonTable): JsonTable {
  const copy: JsonTable = {};
  for (const { key, value } of rowsOf(rows)) if (key !== '__proto__') copy[key] = value;
  return copy;
}

/**
 * The rows with one of them changed. A rule that runs for each row would copy them all each time,
 * so a copy that only this step holds is changed where it lies.
 */
export function withRow(
  { step, isSure }: Passage,
  rows: Json | undefined,
  row: Row,
  value: Json,
): Json {
  const all = rows as JsonTable;
  const before = row.value as JsonTable | null;
  const after = value as JsonTable | null;
  const goesByTheSame = before?.id === after?.id && before?.name === after?.name;
  const isOurs = isSure && goesByTheSame && step.scratch?.has(all);
  const copy = isOurs ? all : Array.isArray(rows) ? [...rows] : copyOf(all);
  putRow(copy, row.key, value);
  if (!isOurs) step.scratch?.add(copy);
  return copy;
}
