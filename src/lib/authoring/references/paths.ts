// Follows names and paths through what a world declares, and notes what each step stands for.
import { isContainer, isTable, own, type Json } from '$lib/base/json';
import { partOf, rowsOf } from '$lib/engine/expression/rows';
import { declaredField, hasRows, isIdentity, isRecord } from '$lib/engine/state/fields';
import type { ProblemPath } from '$lib/engine/world/problem';
import type { Field, World } from '$lib/engine/world/types';
import type { Mention, Use } from '../kinds/collector';
import { findPart } from '../parts/parts';
import type { InnerRef, Miss, ReadExpression, Readings, TextSpan, ValueShape } from './reading';
import { anyRowOf, shapeOfField, shapeOfParam } from './shapes';

/** The reading of one mention, or of one piece of it. */
export interface Cursor {
  world: World;
  mention: Mention;
  found: Readings;
  use: Use;
  /** A part that is not there is no mistake. */
  mayLack?: boolean;
  expression?: ReadExpression;
  /** The local names, as they are asked for. */
  local(name: string): ValueShape | undefined;
}

export function stretchOf(
  { mention: { path, isKey } }: Cursor,
  start: number,
  length: number,
): TextSpan {
  return { path, isKey, start, end: start + length };
}

export function noteName(cursor: Cursor, to: InnerRef, at: TextSpan & { isBare?: boolean }): void {
  cursor.found.namings.push({ ...at, mention: cursor.mention, to, use: cursor.use });
}

export function noteMiss(cursor: Cursor, miss: Omit<Miss, 'mention' | 'expression'>): ValueShape {
  const { found, mention, expression, mayLack } = cursor;
  if (!mention.optional && !(mayLack && miss.inside))
    found.misses.push({ ...miss, mention, expression });
  return {};
}

export function paramAt(cursor: Cursor, id: string, name: string, at: TextSpan): ValueShape {
  const params = findPart(cursor.world, { kind: 'action', id })?.data.params ?? {};
  const [param, inside] = [own(params, name), { kind: 'action', id } as const];
  if (!param)
    return noteMiss(cursor, { ...at, what: 'param', name, known: Object.keys(params), inside });
  noteName(cursor, { ...inside, keys: [name] }, at);
  return shapeOfParam(param);
}

const valuesAt = ({ samples = [] }: ValueShape, key: string): Json[] =>
  samples.map((sample) => partOf(sample, key)).filter((value) => value !== undefined);

/** Undefined for a key that an open record lets pass. */
function fieldAt(
  cursor: Cursor,
  shape: ValueShape,
  record: Field,
  name: string,
  at: TextSpan,
): ValueShape | undefined {
  const { ref, inRow } = shape;
  const [key, field] = declaredField(record, name) ?? [];
  // A write finds a field under any spelling. An expression reads only its id.
  const isFound = key === name || cursor.use !== 'reads' || cursor.mention.form === 'column';
  if (!ref || key === undefined || !field || !isFound) {
    const known = Object.keys(record.fields ?? {});
    return record.open
      ? undefined
      : noteMiss(cursor, { ...at, what: 'field', name, known, inside: ref });
  }
  if (isIdentity(record, key) && !own(record.fields ?? {}, key)) return {};
  const to = { ...ref, keys: [...(ref.keys ?? []), key] };
  noteName(cursor, to, at);
  return { ...shapeOfField(field, to, valuesAt(shape, key)), inRow };
}

/** One step along a path. `name` is undefined where only play can tell it. */
export function stepInto(
  cursor: Cursor,
  shape: ValueShape,
  name: string | undefined,
  at: TextSpan,
): ValueShape {
  const { field, ref, action, samples = [] } = shape;
  if (name === undefined || name === '*') return anyRowOf(shape);
  if (action !== undefined) return paramAt(cursor, action, name, at);
  const declared = field && isRecord(field) && fieldAt(cursor, shape, field, name, at);
  if (declared) return declared;
  if (shape.isRow && name === 'id') return {};

  const values = valuesAt(shape, name);
  const tables = samples.filter(
    (sample) => isTable(sample) || (isContainer(sample) && !/^\d+$/.test(name)),
  );
  const known = values.length ? [] : [...new Set(tables.flatMap(rowsOf).map(({ id }) => id))];
  if (known.length && cursor.use === 'reads')
    noteMiss(cursor, { ...at, what: 'key', name, known, inside: ref });
  if (field && hasRows(field))
    return { ...anyRowOf(shape), ...(values.length && { samples: values }) };
  return { ref, samples: values, inRow: shape.inRow };
}

/** A value that is written out for a record or for rows names their fields by its keys. */
export function readValue(
  cursor: Cursor,
  shape: ValueShape,
  value: Json,
  /** Where a key is, given the way to it inside the value. */
  locate: (inside: ProblemPath) => TextSpan,
  inside: ProblemPath = [],
): void {
  const { field } = shape;
  if (!field) return;
  if (!isContainer(value) || (!hasRows(field) && !isRecord(field))) {
    if (inside.length)
      cursor.found.leaves.push({
        mention: cursor.mention,
        path: [...cursor.mention.path, ...inside],
        shape,
        value,
      });
    return;
  }
  const bare = { ...shape, samples: [] };
  const isOneRow = isTable(value) && !Object.values(value).every(isTable);
  if (hasRows(field) && isOneRow) return readValue(cursor, anyRowOf(bare), value, locate, inside);
  for (const [key, inner] of Object.entries(value)) {
    const way = [...inside, Array.isArray(value) ? +key : key];
    const isRow = hasRows(field) || Array.isArray(value) || key.includes('{{');
    const next = isRow ? anyRowOf(bare) : stepInto(cursor, bare, key, locate(way));
    if (!isRow || isTable(inner)) readValue(cursor, next, inner, locate, way);
  }
}

/** Finds the keys of a value in the text that writes it out, one after another. */
export function keysInText(
  cursor: Cursor,
  text: string,
  offset: number,
): (inside: ProblemPath) => TextSpan {
  const keys = [...text.matchAll(/[{,]\s*["'“]?([^{}[\],:"'“”]+?)["'”]?\s*:/dg)];
  return (inside) => {
    const key = String(inside.at(-1));
    const next = keys.findIndex(([, written]) => written === key);
    const [start] = keys.splice(0, next + 1).at(-1)?.indices?.[1] ?? [];
    return stretchOf(cursor, offset + (start ?? 0), start === undefined ? 0 : key.length);
  };
}
