import { equal, isTable, own, type Json } from '$lib/base/json';
import { shorten } from '$lib/base/text';
import { ExpressionError } from './syntax';

export const quote = (value: Json): string => shorten(JSON.stringify(value), 40);

export function isTrue(value: Json): boolean {
  return Array.isArray(value) ? value.length > 0 : Boolean(value);
}

export function toNumber(value: Json | undefined): number {
  if (typeof value === 'number' || typeof value === 'boolean') return Number(value);
  throw new ExpressionError(
    value === undefined ? 'A number is missing.' : `${quote(value)} is not a number.`,
  );
}

/** Whether a list's item is `wanted`, has it as `id` or `name`, or has all of its fields. */
export function itemMatches(item: Json, wanted: Json): boolean {
  if (equal(item, wanted)) return true;
  if (!isTable(item)) return false;
  if (!isTable(wanted)) return item.id === wanted || item.name === wanted;
  const fields = Object.entries(wanted);
  return fields.length > 0 && fields.every(([key, value]) => equal(own(item, key), value));
}

export function contains(whole: Json, part: Json): boolean {
  if (Array.isArray(whole)) return whole.some((item) => itemMatches(item, part));
  if (typeof part === 'string' && typeof whole === 'string') return whole.includes(part);
  if (typeof part === 'string' && isTable(whole)) return Object.hasOwn(whole, part);
  throw new ExpressionError(`${quote(whole)} cannot contain ${quote(part)}.`);
}

/** A list's item is found by its index, or else by its `id` or `name`. -1 if it is not there. */
export function indexIn(list: Json[], key: string): number {
  if (/^\d+$/.test(key)) return +key < list.length ? +key : -1;
  return list.findIndex((item) => isTable(item) && itemMatches(item, key));
}

export function childOf(parent: Json | undefined, key: string): Json | undefined {
  if (Array.isArray(parent)) return parent[indexIn(parent, key)];
  return isTable(parent) ? own(parent, key) : undefined;
}

export function valueAtPath(root: Json | undefined, path: string[]): Json | undefined {
  return path.reduce(childOf, root);
}
