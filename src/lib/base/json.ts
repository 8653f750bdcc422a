export type Json = null | boolean | number | string | Json[] | JsonTable;
export interface JsonTable {
  [key: string]: Json;
}

/** Keys that would reach an object's prototype instead of its data. */
export const FORBIDDEN_KEYS: ReadonlySet<string> = new Set([
  '__proto__',
  'constructor',
  'prototype',
]);

export function isTable(value: unknown): value is JsonTable {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function isContainer(value: unknown): value is Json[] | JsonTable {
  return typeof value === 'object' && value !== null;
}

/** Reads a record by a key from outside, so that `toString` finds nothing. */
export function own<T>(record: Record<string, T>, key: string): T | undefined {
  return Object.hasOwn(record, key) ? record[key] : undefined;
}

export function without<T>(record: Record<string, T>, key: string): Record<string, T> {
  const copy = { ...record };
  Reflect.deleteProperty(copy, key);
  return copy;
}

/** Strict and structural: key order does not matter, type does. */
export function equal(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== 'object') return false;
  if (Array.isArray(a) && Array.isArray(b)) {
    return a.length === b.length && a.every((item, i) => equal(item, b[i]));
  }
  if (!isTable(a) || !isTable(b)) return false;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => equal(a[key], own(b, key)));
}

export function nestsDeeperThan(value: unknown, levels: number): boolean {
  if (!isContainer(value)) return false;
  return levels <= 0 || Object.values(value).some((item) => nestsDeeperThan(item, levels - 1));
}

/** Text as it is; anything else as JSON. */
export function printValue(value: Json): string {
  return typeof value === 'string' ? value : JSON.stringify(value);
}
