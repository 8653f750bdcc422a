// A variable's type as Studio offers it: records and rows are types of their own.
import { patched } from '$lib/authoring/edit/fields';
import { newVariable, retype } from '$lib/authoring/edit/variables';
import { isContainer, isTable, without, type Json, type JsonTable } from '$lib/base/json';
import { rowsOf } from '$lib/engine/expression/rows';
import { hasRows, isRecord } from '$lib/engine/state/fields';
import type { Field, VariableType } from '$lib/engine/world/types';

export type OfferedType = VariableType | 'record' | 'rows';

export const SHAPES: Record<OfferedType, { words: string; about: string }> = {
  number: { words: 'Number', about: 'Health, gold, trust' },
  string: { words: 'Text', about: 'A place, a mood' },
  boolean: { words: 'Switch', about: 'On or off: a door unlocked' },
  json: { words: 'List / table', about: 'An inventory, clues found' },
  record: { words: 'Record', about: 'One thing with fields: a hero' },
  rows: { words: 'Rows', about: 'Many of a thing: wares, foes' },
};

export const offeredTypeOf = (field: Field): OfferedType =>
  hasRows(field) ? 'rows' : isRecord(field) ? 'record' : field.type;

export function newField(shape: OfferedType): Field {
  if (shape === 'rows') return { type: 'json', rows: {} };
  return shape === 'record' ? { type: 'json', fields: {} } : newVariable(shape);
}

/** The settings that only some shapes have. */
const SHAPED = [
  ...['start', 'min', 'max', 'maxRise', 'maxFall', 'spent', 'options', 'onceTrue', 'unique'],
  ...['fields', 'rows', 'open', 'show'],
] as (keyof Field)[];

export const settingsOfShape = (field: Field): Partial<Field> =>
  Object.fromEntries(
    SHAPED.flatMap((key) => (field[key] === undefined ? [] : [[key, field[key]]])),
  );

const typeOfValue = (value: Json): VariableType =>
  isContainer(value) || value === null ? 'json' : (typeof value as VariableType);

function fieldsIn(records: Json[]): Record<string, Field> {
  const pairs = records.filter(isTable).flatMap((record: JsonTable) => Object.entries(record));
  return Object.fromEntries(pairs.map(([key, value]) => [key, { type: typeOfValue(value) }]));
}

function parts(field: Field, shape: 'record' | 'rows'): Partial<Field> {
  const declared = field.rows ?? field.fields;
  const start = declared || !isContainer(field.start) ? undefined : field.start;
  if (shape === 'record') {
    const record = isTable(start) ? start : undefined;
    return { fields: declared ?? fieldsIn([record ?? {}]), start: record };
  }
  const found = fieldsIn(rowsOf(start).map(({ value }) => value));
  return { rows: declared ?? without(without(found, 'id'), 'name'), start };
}

/** Converts what it can. `earlier` is what it had when it was last of this shape, which comes back. */
export function reshape<F extends Field>(
  field: F,
  shape: OfferedType,
  earlier: Partial<Field> = {},
): F {
  const isParted = shape === 'record' || shape === 'rows';
  const typed = retype(field, isParted ? 'json' : shape);
  const converted = isParted ? parts(field, shape) : { start: typed.start };
  const cleared = Object.fromEntries(SHAPED.map((key) => [key, undefined]));
  const isJson = typed.type === 'json';
  const start = isJson ? (earlier.start ?? converted.start) : (converted.start ?? earlier.start);
  return patched<Field>(typed, { ...cleared, ...converted, ...earlier, start }) as F;
}

/** The range that a new Number is given would hold a formula's result, unasked. */
export function withFormula(field: Field, formula: string | undefined): Partial<Field> {
  const { min, max } = newVariable('number');
  const isFirst = formula !== undefined && field.formula === undefined;
  return isFirst && field.max === max
    ? { formula, max: undefined, ...(field.min === min && { min: undefined }) }
    : { formula };
}
