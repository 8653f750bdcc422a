// What a world declares about the inside of a variable.
import { own } from '$lib/base/json';
import { memo } from '$lib/base/memo';
import { looseName } from '../expression/rows';
import type { Field, World } from '../world/types';

/** Stands for a key that an open record lets pass. */
export const UNTYPED: Field = { type: 'json', start: null };

/** Every row may have these, declared or not. */
const IDENTITY: Record<string, Field> = {
  id: { type: 'string', model: 'read' },
  name: { type: 'string' },
};

const rowFields = new WeakSet<Field>();

export const hasRows = ({ type, rows }: Field): boolean => type === 'json' && rows !== undefined;

export const isRecord = ({ type, fields, rows }: Field): boolean =>
  type === 'json' && fields !== undefined && rows === undefined;

export const hasParts = (field: Field): boolean => hasRows(field) || isRecord(field);

/** One of a variable's rows, as a record. */
export const rowField = memo(({ rows, open }: Field): Field => {
  const field: Field = { type: 'json', fields: rows, open };
  rowFields.add(field);
  return field;
});

export const isIdentity = (record: Field, key: string): boolean =>
  rowFields.has(record) && Object.hasOwn(IDENTITY, key);

/** The fields of a record, or of each row. */
export const fieldsOf = memo((field: Field): readonly [key: string, field: Field][] =>
  field.type === 'json' ? Object.entries(field.rows ?? field.fields ?? {}) : [],
);

/** A record's field by its id or its name, in any letter case. An open record's keys are exact. */
export function declaredField(record: Field, written: string): [string, Field] | undefined {
  const exact = own(record.fields ?? {}, written);
  if (exact) return [written, exact];
  const wanted = looseName(written);
  const identity = isIdentity(record, wanted) ? IDENTITY[wanted] : undefined;
  return (
    fieldsOf(record).find(([key]) => looseName(key) === wanted) ??
    (identity && [wanted, identity]) ??
    fieldsOf(record).find(([, { name }]) => name !== undefined && looseName(name) === wanted) ??
    fieldsOf(record).find(([, { formerly }]) => formerly?.some((old) => looseName(old) === wanted))
  );
}

/**
 * What is declared along a path, from the variable inward: one for each key, as far as anything is.
 * Any key will do for a row.
 */
export function fieldsAlong(world: World, id: string, path: readonly string[]): Field[] {
  let field: Field | undefined = own(world.variables, id);
  const along: Field[] = [];
  for (let i = 0; field; i++) {
    along.push(field);
    const key = path[i];
    if (key === undefined || !hasParts(field)) break;
    field = hasRows(field) ? rowField(field) : declaredField(field, key)?.[1];
  }
  return along;
}

/** The declaration at a path. Undefined if the path leads past what is declared. */
export function fieldAt(world: World, id: string, path: readonly string[]): Field | undefined {
  return fieldsAlong(world, id, path)[path.length];
}

/** Whether a field, or any inside it, passes a test. */
export function someField(field: Field, test: (field: Field) => boolean): boolean {
  if (test(field)) return true;
  return field.type === 'json' && fieldsOf(field).some(([, inner]) => someField(inner, test));
}
