// Types for an MVU card's values, from how they start and from what its schema says.
import { isContainer, isTable, own, type Json, type JsonTable } from '$lib/base/json';
import type { Field } from '$lib/engine/world/types';
import { compact } from '../common/loose';
import { blankOf, typeOfValue } from '../common/variable-values';
import type { Shape } from './zod-schema';

const DEEPEST = 12;

const sortOf = (value: Json): string =>
  value === null ? 'null' : Array.isArray(value) ? 'list' : typeof value;
const areAlike = (values: Json[]): boolean =>
  new Set(values.map(sortOf)).size === 1 && values[0] !== null;

/** Two or more tables with the same keys are rows of one kind. */
function areRows(items: Json[]): items is JsonTable[] {
  const kinds = new Set(
    items.map((item) => (isTable(item) ? Object.keys(item).sort().join() : '')),
  );
  return items.length > 1 && kinds.size === 1 && !kinds.has('');
}

function fieldsFor(
  tables: JsonTable[],
  shapes: Record<string, Shape>,
  depth: number,
  isRow: boolean,
): Record<string, Field> {
  // A declared field is always there, so a row declares only what every row has.
  const given = Object.keys(tables[0] ?? {}).filter(
    (key) => !isRow || tables.every((table) => key in table),
  );
  const required = Object.keys(shapes).filter((key) => !shapes[key]?.isOptional);
  const fields = [...new Set([...given, ...required])].flatMap((key) => {
    const values = tables.map((table) => own(table, key)).filter((value) => value !== undefined);
    const shape = own(shapes, key);
    const isLoose = isRow && isContainer(values[0]) && !shape?.fields && !shape?.each;
    const field = isLoose
      ? { type: 'json' as const, start: blankOf(values[0]) }
      : inferField(key, values, shape, depth + 1, isRow);
    return field ? [[key, field] as const] : [];
  });
  return Object.fromEntries(fields);
}

function partsFor(values: Json[], shape: Shape, depth: number, isInRow: boolean): Partial<Field> {
  const isList = Array.isArray(values[0] ?? shape.start);
  const items = values.flatMap((value) => Object.values(value as JsonTable));
  const start = isList ? [] : {};
  if (shape.each?.fields ? items.every(isTable) : !isList && !shape.type && areRows(items)) {
    return {
      start,
      open: true,
      rows: fieldsFor(items as JsonTable[], shape.each?.fields ?? {}, depth, true),
    };
  }
  if (isList) return { start: shape.start ?? [] };
  const tables = shape.each && isInRow ? [] : (values as JsonTable[]);
  const ofEach = shape.each?.type
    ? Object.keys(tables[0] ?? {}).map((key) => [key, shape.each])
    : [];
  return {
    open: true,
    fields: fieldsFor(tables, shape.fields ?? Object.fromEntries(ofEach), depth, isInRow),
  };
}

/** `values` are what it holds in each opening, or in each row. Undefined if it has no one type. */
export function inferField(
  key: string,
  values: Json[],
  shape?: Shape,
  depth = 0,
  isInRow = false,
): Field | undefined {
  const type = values.length ? typeOfValue(values[0]) : shape?.type;
  const isAnything = (values.length && !areAlike(values)) || (shape && !shape.type);
  if (!type || isAnything || depth > DEEPEST) return undefined;
  const said = shape?.type === type ? shape : {};
  const { min, max, options, start } = said;
  const model = key.startsWith('_') ? ('read' as const) : undefined;
  if (type === 'json') return compact({ type, model, ...partsFor(values, said, depth, isInRow) });
  const isAllowed = values.every((value) => options?.includes(value as string));
  const fits = start !== undefined && typeOfValue(start) === type;
  return compact({
    type,
    model,
    min,
    max,
    options: isAllowed ? options : undefined,
    start: fits ? start : undefined,
  });
}
