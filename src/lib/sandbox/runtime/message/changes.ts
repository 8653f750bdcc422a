import { equal, isTable, own, type Json, type JsonTable } from '$lib/base/json';
import type { CodeWrite } from '../../calls';

function changesAt(target: string, old: Json | undefined, value: Json): CodeWrite[] {
  if (equal(old, value)) return [];
  // A path cannot say that a key has gone, nor name a key with a dot in it.
  const isByKey =
    isTable(old) &&
    isTable(value) &&
    Object.keys(old).every((key) => Object.hasOwn(value, key)) &&
    Object.keys(value).every((key) => !/[.[]/.test(key));
  if (!isByKey) return [{ target, op: 'set', value }];
  return Object.entries(value).flatMap(([key, it]) =>
    changesAt(`${target}.${key}`, own(old, key), it),
  );
}

/** The smallest writes that give these variables these values. */
export const changesTo = (old: JsonTable, values: JsonTable): CodeWrite[] =>
  Object.entries(values).flatMap(([id, value]) => changesAt(id, own(old, id), value));
