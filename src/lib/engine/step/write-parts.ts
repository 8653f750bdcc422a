// A write inside records and rows. Each of these returns the new value of the place that it is given.
import {
  equal,
  isContainer,
  isTable,
  own,
  printValue,
  without,
  type Json,
  type JsonTable,
} from '$lib/base/json';
import { itemId, rowsOf, type Row } from '../expression/rows';
import { itemMatches, quote } from '../expression/values';
import {
  checkField,
  enterRow,
  fieldPlace,
  locateRow,
  markOffstage,
  type Passage,
  type Place,
} from './place';
import { blankRow, namedRows, withRow } from './row-shapes';
import { writeValue } from './write-value';
import { Refusal, refuse, type Request } from '../state/apply';
import { convert } from '../state/convert';
import { declaredField, hasRows, isRecord, rowField, UNTYPED } from '../state/fields';
import { fitValue, startingValue } from '../state/fit';
import { withFormulas } from '../state/range';
import { rowName } from '../state/view';

const tableAt = ({ value, field }: Place): JsonTable =>
  (isTable(value) ? value : startingValue(field)) as JsonTable;

function note(passage: Passage, at: Place, op: 'push' | 'delete', value: string): void {
  if (at.isNew) return;
  const row = at.row === undefined ? {} : { row: at.row };
  passage.effected.push({ op, path: at.path, value, outcome: 'applied', moved: true, ...row });
}

function fieldIn(at: Place, written: string): Place {
  const found = declaredField(at.field, written);
  if (found) return fieldPlace(at, found[0], found[1]);
  if (!at.field.open) refuse(`there is no field ${quote(written)}`, 'unknown');
  return fieldPlace(at, written, UNTYPED);
}

function mergedDeeply(into: Json | undefined, value: Json): Json {
  if (!isTable(into) || !isTable(value)) return value;
  const parts = Object.entries(value).map(([key, item]) => [
    key,
    mergedDeeply(own(into, key), item),
  ]);
  return { ...into, ...Object.fromEntries(parts) };
}

function checkReplacing(
  { byModel, operation }: Passage,
  { field, path, value, isNew }: Place,
): void {
  const isLoose =
    field.open && (path.length > 0 || operation.mustExist) && field.show === undefined;
  if (byModel && !isNew && value !== undefined && !isLoose)
    refuse('it cannot be replaced whole: change its parts, or merge');
}

/** Gives a place a whole value, or with `merges` only the parts that the value names. */
function assign(passage: Passage, at: Place, written: Json, merges: boolean): Json {
  if (!hasRows(at.field) && !isRecord(at.field)) {
    const value = merges ? mergedDeeply(at.value, written) : written;
    return writeValue(passage, at, { op: 'set', path: [], value });
  }
  if (!merges) checkReplacing(passage, at);
  const value = convert(written, 'json') ?? null;
  if (hasRows(at.field))
    return merges && !at.isNew ? mergeRows(passage, at, value) : setRows(passage, at, value);
  if (!isTable(value)) refuse(`${quote(value)} is not a table of fields`);
  return assignFields(passage, at, value, merges);
}

function assignFields(passage: Passage, at: Place, given: JsonTable, merges: boolean): Json {
  let record = tableAt(at);
  const named = Object.fromEntries(
    Object.entries(given).map(([key, item]) => [fieldIn(at, key).id, item]),
  );
  const blank = merges || at.field.open ? {} : (startingValue(at.field) as JsonTable);
  const wanted = { ...blank, ...named };
  if (!merges && at.field.open)
    for (const key of Object.keys(record))
      if (!Object.hasOwn(wanted, key)) record = removeField(passage, { ...at, value: record }, key);
  // A range may read a field that this same write gives.
  const draft = fitValue({ ...record, ...wanted }, at.field) as JsonTable;
  const it = {
    id: at.id,
    value: withFormulas(at.field, passage.step.world, passage.step.state, {
      id: at.id,
      value: draft,
    }),
  };
  const from = passage.effected.length;
  for (const [key, item] of Object.entries(wanted)) {
    const part = { ...fieldIn({ ...at, value: record }, key), it };
    const isComputed = part.field.formula !== undefined && !passage.byModel;
    if (isComputed || (equal(part.value, item) && !at.isNew)) continue;
    const mark = passage.effected.length;
    try {
      if (!equal(part.value, item)) checkField(passage, at, part);
      record = { ...record, [key]: assign(passage, part, item, merges) };
    } catch (error) {
      // The rest of a merge stands: Precise tracking will see to this part.
      if (!(error instanceof Refusal) || error.kind !== 'tracked') throw error;
      const { message: reason, kind: refusal } = error;
      passage.effected.push({
        op: 'set',
        path: part.path,
        outcome: 'refused',
        moved: false,
        reason,
        refusal,
      });
    }
    markOffstage(passage, mark, part.field.if, [it, { id: at.id, value: at.value ?? {} }]);
  }
  return at.isNew || at.value === undefined || passage.effected.length > from ? record : at.value;
}

function removeField(passage: Passage, at: Place, written: string): JsonTable {
  const part = fieldIn(at, written);
  if (!at.field.open) refuse('a field cannot be removed');
  if (part.value === undefined) refuse(`the table has no ${quote(written)}`);
  checkField(passage, at, part);
  passage.effected.push({ op: 'delete', path: part.path, outcome: 'applied', moved: true });
  return without(tableAt(at), part.id);
}

/** Precise tracking gives new values for the fields that it names, however it nests them. */
const isMerge = ({ operation }: Passage, op: Request['op']): boolean =>
  op === 'merge' || operation.source === 'tracking';

function inRecord(passage: Passage, at: Place, request: Request): Json {
  const { op, value } = request;
  const key = request.path[0];
  const path = request.path.slice(1);
  if (key === undefined) {
    if (value === undefined || !['set', 'insert', 'merge', 'delete'].includes(op))
      refuse('it has fields: name the one to change');
    if (op === 'delete') return removeField(passage, at, printValue(value));
    return assign(passage, at, value, isMerge(passage, op));
  }
  if (op === 'delete' && value === undefined && !path.length) return removeField(passage, at, key);
  const part = fieldIn(at, key);
  checkField(passage, at, part);
  const from = passage.effected.length;
  const record = { ...tableAt(at) };
  record[part.id] = writeAt(passage, part, { op, value, path });
  if (part.field.if !== undefined) {
    const moments = [at.value ?? {}, record].map((it) => ({ id: at.id, value: it }));
    markOffstage(passage, from, part.field.if, moments);
  }
  return record;
}

function changeRow(passage: Passage, at: Place, row: Row, change: (row: Place) => Json): Json {
  const from = passage.effected.length;
  const value = change(enterRow(passage, at, row));
  markOffstage(passage, from, at.field.show, [row, { id: row.id, value }]);
  return withRow(passage, at.value, row, value);
}

/** A whole new row, checked field by field. */
function newRow(
  passage: Passage,
  at: Place,
  id: string | undefined,
  given: Json,
  isList: boolean,
): Row {
  const fields = typeof given === 'string' && given === id ? {} : convert(given, 'json');
  if (!isTable(fields)) refuse(`${quote(given)} is not a row`);
  if (id === undefined && !isList) refuse('a new row needs an id or a name');
  const { blank, rest } = blankRow(at, id, fields, isList);
  const row = { key: id ?? '', id: id ?? '-', value: blank };
  const from = passage.effected.length;
  const place = {
    field: rowField(at.field),
    path: [...at.path, row.id],
    value: blank,
    shown: undefined,
  };
  row.value = assignFields(
    passage,
    { ...place, id: row.id, row: rowName(row, at.field), isNew: true },
    rest,
    true,
  ) as JsonTable;
  note(passage, at, 'push', id === undefined ? 'a row' : rowName(row, at.field));
  markOffstage(passage, from, at.field.show, [row]);
  passage.isSure = false;
  return row;
}

function addRow(
  passage: Passage,
  at: Place,
  id: string | undefined,
  given: Json,
  index?: number,
): Json {
  const rows = isContainer(at.value) ? at.value : [];
  const { key, value } = newRow(passage, at, id, given, Array.isArray(rows));
  return Array.isArray(rows)
    ? rows.toSpliced(index ?? rows.length, 0, value)
    : { ...rows, [key]: value };
}

/** Rows that were given no `start` are a list or a table as their first write has it. */
function asTable(at: Place): Place {
  const isUnshaped = at.field.start === undefined && !rowsOf(at.value).length;
  return isUnshaped ? { ...at, value: {} } : at;
}

function pushRow(passage: Passage, at: Place, given: Json, index?: number): Json {
  const id = itemId(given);
  const isList = Array.isArray(at.value);
  if (id === undefined && !isList) return mergeRows(passage, at, given);
  const isThere =
    id !== undefined && rowsOf(at.value).length > 0 && locateRow(passage, at, id) !== undefined;
  if (!isThere || (isList && !at.field.unique)) return addRow(passage, at, id, given, index);
  if (!at.field.unique) refuse(`there is a row ${quote(id)} already`);
  const reason = 'it is in the list already';
  passage.effected.push({
    op: 'push',
    path: at.path,
    value: id,
    outcome: 'adjusted',
    moved: false,
    reason,
  });
  return at.value ?? [];
}

function mergeRows(passage: Passage, at: Place, given: Json): Json {
  const shaped = isTable(given) && itemId(given) === undefined ? asTable(at) : at;
  let rows: Json = shaped.value ?? [];
  for (const { id, fields, isNamedInside } of namedRows(given)) {
    const here: Place = { ...at, value: rows };
    const row = id === undefined ? undefined : locateRow(passage, here, id);
    // The name that found the row is not a new name for it.
    const named =
      isNamedInside && isTable(fields)
        ? without(fields, fields.id === undefined ? 'name' : 'id')
        : fields;
    rows = row
      ? changeRow(passage, here, row, (place) => assign(passage, place, named, true))
      : addRow(passage, here, id, fields);
  }
  return rows;
}

function removeRow(passage: Passage, at: Place, row: Row): void {
  enterRow(passage, at, row);
  const from = passage.effected.length;
  note(passage, at, 'delete', rowName(row, at.field));
  markOffstage(passage, from, at.field.show, [row]);
}

function setRows(passage: Passage, at: Place, given: Json): Json {
  if (!isContainer(given)) refuse(`${quote(given)} is not a list or table`);
  const isFree = at.field.start === undefined || at.value === undefined;
  const isList = Array.isArray(isFree ? given : at.value);
  const left = new Map<string, Row[]>();
  for (const row of rowsOf(at.value)) left.set(row.id, [...(left.get(row.id) ?? []), row]);
  const taken = new Set<string>();
  const rows = rowsOf(given).flatMap(({ key, value }): Omit<Row, 'id'>[] => {
    const id = Array.isArray(given) ? itemId(value) : key;
    if (id !== undefined && taken.has(id) && (at.field.unique || !isList)) return [];
    taken.add(id ?? '');
    const old = left.get(id ?? key)?.shift();
    if (!old) return [newRow(passage, at, id, value, isList)];
    if (equal(old.value, value)) return [{ key: old.id, value: old.value }];
    const from = passage.effected.length;
    const fields = isTable(value) && !isList && !at.field.rows?.id ? without(value, 'id') : value;
    const changed = assign(passage, enterRow(passage, at, old), fields, false);
    markOffstage(passage, from, at.field.show, [old, { id: old.id, value: changed }]);
    return [{ key: old.id, value: changed }];
  });
  for (const row of [...left.values()].flat()) removeRow(passage, at, row);
  passage.isSure = false;
  return isList
    ? rows.map(({ value }) => value)
    : Object.fromEntries(rows.map(({ key, value }) => [key, value]));
}

function deleteRow(passage: Passage, at: Place, wanted: Json): Json {
  const row = isTable(wanted)
    ? rowsOf(at.value).find(({ value }) => itemMatches(value, wanted))
    : locateRow(passage, at, printValue(wanted));
  if (!row) refuse(`there is no row ${quote(wanted)}`);
  removeRow(passage, at, row);
  return Array.isArray(at.value)
    ? at.value.toSpliced(+row.key, 1)
    : without(at.value as JsonTable, row.key);
}

function inRows(passage: Passage, at: Place, request: Request): Json {
  const { op, value, path } = request;
  const key = path[0];
  const isAdding = op === 'set' || op === 'insert' || op === 'merge' || op === 'push';
  if (key === undefined || (key === '-' && path.length === 1)) {
    if (value === undefined || (!isAdding && op !== 'delete'))
      refuse('it has rows: name the row and the field to change');
    if (op === 'delete') return deleteRow(passage, at, value);
    if (op === 'push' || key === '-') return pushRow(passage, at, value);
    return assign(passage, at, value, isMerge(passage, op));
  }
  if (path.length === 1 && op === 'delete' && value === undefined)
    return deleteRow(passage, at, key);
  const index =
    Array.isArray(at.value) && /^\d+$/.test(key) && +key <= at.value.length ? +key : undefined;
  if (path.length === 1 && op === 'insert' && value !== undefined && index !== undefined)
    return pushRow(passage, at, value, index);
  // A name such as "Dr. Voss" was split at its dot.
  for (let length = 1; length <= path.length; length++) {
    const row = locateRow(passage, at, length === 1 ? key : path.slice(0, length).join('.'));
    if (row)
      return changeRow(passage, at, row, (place) =>
        inRecord(passage, place, { op, value, path: path.slice(length) }),
      );
  }
  if (path.length > 1 || !isAdding || value === undefined)
    refuse(`there is no row ${quote(key)}`, 'unknown');
  return index === undefined
    ? addRow(passage, asTable(at), key, value)
    : pushRow(passage, at, value);
}

export function writeAt(passage: Passage, at: Place, request: Request): Json {
  const place =
    at.value === undefined && at.field.type === 'json'
      ? { ...at, value: startingValue(at.field) }
      : at;
  if (hasRows(at.field)) return inRows(passage, place, request);
  return isRecord(at.field) ? inRecord(passage, at, request) : writeValue(passage, at, request);
}
