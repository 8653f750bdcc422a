import { indexIn, itemMatches, quote } from '../expression/values';
import {
  FORBIDDEN_KEYS,
  isContainer,
  isTable,
  own,
  printValue,
  without,
  type Json,
} from '$lib/base/json';
import { fold } from '$lib/base/text';
import { readBoolean, readNumber } from '$lib/base/read-value';
import type { Directive, Write } from './operation';

/** Why an operation cannot be applied, in words for the player and the model. */
export class Refusal extends Error {
  constructor(
    reason: string,
    readonly kind?: Write['refusal'],
  ) {
    super(reason);
  }
}

export function refuse(reason: string, kind?: Write['refusal']): never {
  throw new Refusal(reason, kind);
}

export type Request = Pick<Directive, 'op' | 'path' | 'value'>;

export function checkContent(value: Json | undefined): void {
  if (typeof value === 'number' && !Number.isFinite(value))
    refuse('the result is not a finite number');
  if (!isContainer(value)) return;
  for (const [key, item] of Object.entries(value)) {
    if (FORBIDDEN_KEYS.has(key)) refuse(`"${key}" is a reserved word`);
    checkContent(item);
  }
}

const ARITHMETIC = {
  add: (a: number, b: number) => a + b,
  subtract: (a: number, b: number) => a - b,
  multiply: (a: number, b: number) => a * b,
};

function namedLoosely(item: Json, wanted: string): boolean {
  const names = isTable(item) ? [item.id, item.name] : [item];
  return names.some((name) => typeof name === 'string' && fold(name) === fold(wanted));
}

function findItem(list: Json[], wanted: Json): number {
  if (typeof wanted === 'number') return wanted in list ? wanted : -1;
  const exact = list.findIndex((item) => itemMatches(item, wanted));
  if (exact >= 0 || typeof wanted !== 'string') return exact;
  const loose = list.findIndex((item) => namedLoosely(item, wanted));
  return loose >= 0 ? loose : indexIn(list, wanted);
}

function remove(from: Json | undefined, wanted: Json): Json {
  if (Array.isArray(from)) {
    const index = findItem(from, wanted);
    return index >= 0 ? from.toSpliced(index, 1) : refuse(`the list has no item ${quote(wanted)}`);
  }
  if (!isTable(from)) refuse('only a list or table has parts to delete');
  const key = printValue(wanted);
  return Object.hasOwn(from, key) ? without(from, key) : refuse(`the table has no ${quote(key)}`);
}

/** A number or switch inside a table stays one when it is set from text. */
function likeCurrent(value: Json, current: Json | undefined): Json {
  if (typeof value !== 'string') return value;
  if (typeof current === 'number') return readNumber(value) ?? value;
  return typeof current === 'boolean' ? (readBoolean(value) ?? value) : value;
}

function applyToLeaf(current: Json | undefined, { op, value }: Request): Json {
  if (op === 'toggle') {
    return typeof (current ?? false) === 'boolean'
      ? !current
      : refuse('only a switch can be toggled');
  }
  if (value === undefined)
    refuse(op === 'delete' ? 'it does not say what to delete' : 'it has no value');
  switch (op) {
    case 'set':
    case 'insert':
      return likeCurrent(value, current);
    case 'delete':
      return remove(current, value);
    case 'append':
      if (typeof (current ?? '') !== 'string') refuse('only text can be appended to');
      return isContainer(value)
        ? refuse('only text can be appended')
        : `${current ?? ''}${value ?? ''}`;
    case 'push': {
      const list = current ?? [];
      return Array.isArray(list) ? [...list, value] : refuse('only a list can be pushed to');
    }
    case 'merge': {
      const table = current ?? {};
      return isTable(table) && isTable(value)
        ? { ...table, ...value }
        : refuse('only a table can be merged into a table');
    }
    default: {
      const base = current ?? 0;
      if (typeof base !== 'number') refuse('arithmetic needs a variable that holds a number');
      return (
        ARITHMETIC[op](base, readNumber(value) ?? refuse(`${quote(value)} is not a number`)) + 0
      );
    }
  }
}

/** The new value of a variable. The old one is left as it was, and shares what did not change. */
export function applyOperation(current: Json | undefined, request: Request, level = 0): Json {
  const { op, path, value } = request;
  const key = path[level];
  if (key === undefined) return applyToLeaf(current, request);
  const isLast = level === path.length - 1;
  const parent = current ?? (key === '-' ? [] : {});
  if (!isContainer(parent)) refuse(`there is nothing inside ${quote(parent)}`, 'unknown');
  const removesLeaf = isLast && op === 'delete' && value === undefined;

  if (!Array.isArray(parent)) {
    if (removesLeaf) return remove(parent, key);
    return { ...parent, [key]: applyOperation(own(parent, key), request, level + 1) };
  }
  const appends = !removesLeaf && (key === '-' || key === String(parent.length));
  const index = appends ? parent.length : indexIn(parent, key);
  if (index < 0) refuse(`the list has no item ${key}`, removesLeaf ? undefined : 'unknown');
  if (removesLeaf) return parent.toSpliced(index, 1);
  if (isLast && op === 'insert') return parent.toSpliced(index, 0, applyToLeaf(undefined, request));
  return parent.toSpliced(index, 1, applyOperation(parent[index], request, level + 1));
}
