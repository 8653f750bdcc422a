// The nearest value that a declaration allows.
import { equal, isContainer, isTable, own, type Json, type JsonTable } from '$lib/base/json';
import { memo } from '$lib/base/memo';
import { fold } from '$lib/base/text';
import { collect, itemId, rowsOf } from '../expression/rows';
import type { Field } from '../world/types';
import { convert } from './convert';
import { fieldsOf, hasRows, isIdentity, isRecord, rowField } from './fields';

export interface Range {
  min?: number;
  max?: number;
}

/** The ends that are plain numbers. One that is an expression is left open. */
export function fixedRange({ min, max }: Pick<Field, 'min' | 'max'> = {}): Range {
  const range: Range = {};
  if (typeof min === 'number') range.min = min;
  if (typeof max === 'number') range.max = max;
  return range;
}

export function withinRange(value: number, { min, max }: Pick<Field, 'min' | 'max'>): number {
  const below = typeof max === 'number' ? Math.min(value, max) : value;
  return (typeof min === 'number' ? Math.max(below, min) : below) + 0;
}

/** The allowed value as declared. With no list of them, any text is allowed. */
export function allowedValue(text: string, { options }: Field): string | undefined {
  if (!options?.length || options.includes(text)) return text;
  return options.find((option) => fold(option) === fold(text.trim()));
}

/** A list's item as its `options` have it. A table counts by its `id` or `name`. */
export function allowedItem(item: Json, field: Field): Json | undefined {
  if (!field.options?.length) return item;
  const allowed = allowedValue(itemId(item) ?? String(item), field);
  return allowed !== undefined && isTable(item) ? item : allowed;
}

export function distinctItems(items: Json[]): Json[] {
  const seen = new Set<string>();
  return items.filter((item) => {
    const mark = fold(itemId(item)?.trim() ?? JSON.stringify(item));
    return !seen.has(mark) && seen.add(mark);
  });
}

function fitRecord(given: JsonTable, field: Field): JsonTable {
  const starts = isTable(field.start) ? field.start : {};
  const others = Object.entries(given).filter(([key]) => field.open || isIdentity(field, key));
  const declared = fieldsOf(field).map(([key, inner]) => {
    const value = own(given, key) ?? own(starts, key);
    return [
      key,
      (value === undefined ? undefined : fitValue(value, inner)) ?? startingValue(inner),
    ];
  });
  return Object.fromEntries([...others, ...declared]) as JsonTable;
}

function fitRows(given: Json[] | JsonTable, field: Field): Json {
  const rows = rowsOf(given).flatMap((row) => {
    // A name alone is a row that starts as its fields do.
    const bare = Array.isArray(given) ? { [field.rows?.name ? 'name' : 'id']: row.value } : {};
    const fields = isTable(row.value) ? row.value : bare;
    const named = field.rows?.id && !Array.isArray(given) ? { id: row.key, ...fields } : fields;
    return Array.isArray(row.value) ? [] : { ...row, value: fitRecord(named, rowField(field)) };
  });
  const fitted = collect(given, rows);
  return field.unique && Array.isArray(fitted) ? distinctItems(fitted) : fitted;
}

function fitJson(value: Json, field: Field): Json | undefined {
  if (hasRows(field)) return isContainer(value) ? fitRows(value, field) : undefined;
  if (isRecord(field)) return isTable(value) ? fitRecord(value, field) : undefined;
  if (!Array.isArray(value) || (!field.unique && !field.options?.length)) return value;
  const items = value.flatMap((item) => [allowedItem(item, field) ?? []].flat());
  const fitted = field.unique ? distinctItems(items) : items;
  return equal(fitted, value) ? value : fitted;
}

/** The nearest legal value, or undefined if there is none. A missing field gets its start. */
export function fitValue(value: Json, field: Field): Json | undefined {
  const typed = convert(value, field.type);
  if (typed === undefined) return undefined;
  if (field.type === 'json') return fitJson(typed, field);
  if (typeof typed === 'number')
    return Number.isFinite(typed) ? withinRange(typed, field) : undefined;
  return typeof typed === 'string' ? allowedValue(typed, field) : typed;
}

export const startingValue = memo((field: Field): Json => {
  const given = field.start === undefined ? undefined : fitValue(field.start, field);
  if (given !== undefined) return given;
  if (isRecord(field)) return fitRecord({}, field);
  return {
    number: withinRange(0, field),
    string: field.options?.[0] ?? '',
    boolean: false,
    json: [],
  }[field.type];
});
