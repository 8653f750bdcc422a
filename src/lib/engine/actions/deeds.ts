// Telling when two changes are the same one, however each was written.
import { equal, isContainer, type Json } from '$lib/base/json';
import { readBoolean, readNumber } from '$lib/base/read-value';
import { itemId, looseName } from '../expression/rows';
import type { Directive, Write } from '../state/operation';
import { abridge } from '../step/write-value';
import type { Deed } from '../story/ruling';

function plain(value: Json | undefined): Json | undefined {
  if (typeof value !== 'string') return abridge(value);
  return readNumber(value) ?? readBoolean(value) ?? abridge(looseName(value));
}

/** An amount is signed, and an item goes by its id or name. */
export function deedOf({ op, variable, path: written, value }: Pick<Directive, keyof Deed>): Deed {
  const path = written.map(looseName);
  const deed = (kind: Deed['op'], what: Json | undefined, at = path): Deed => {
    const kept = plain(what);
    return { op: kind, variable, path: at, ...(kept !== undefined && { value: kept }) };
  };
  const item = isContainer(value) ? (itemId(value) ?? value) : value;
  if (op === 'subtract') return deed('add', 0 - (readNumber(value) ?? 0));
  if (op === 'push') return deed('push', item);
  if (path.length && (op === 'insert' || written.at(-1) === '-'))
    return deed('push', item, path.slice(0, -1));
  if (op !== 'delete') return deed(op, value);
  return value === undefined ? deed(op, written.at(-1), path.slice(0, -1)) : deed(op, item);
}

/** Each way in which a directive could say what a write did. */
export function deedsDone(write: Pick<Write, keyof Deed | 'from' | 'to'>): Deed[] {
  const { from, to } = write;
  if (to === undefined) return [deedOf(write)];
  const set = deedOf({ ...write, op: 'set', value: to });
  if (typeof to === 'boolean') return [set, deedOf({ ...write, op: 'toggle', value: undefined })];
  if (typeof to !== 'number' || typeof from !== 'number') return [set];
  return [set, deedOf({ ...write, op: 'add', value: +(to - from).toPrecision(12) })];
}

export const isAmong = (deeds: Deed[], { op, variable, path, value }: Deed): boolean =>
  deeds.some(
    (deed) =>
      deed.variable === variable &&
      deed.op === op &&
      equal(deed.path, path) &&
      equal(deed.value, value),
  );

export const distinctDeeds = (deeds: Deed[]): Deed[] => [
  ...new Map(deeds.map((deed) => [JSON.stringify(deed), deed])).values(),
];
