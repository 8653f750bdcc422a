// What an expression can name at one place in a form, in words that a menu can offer.
import { inExpression } from '$lib/authoring/edit/spelling';
import { memo } from '$lib/base/memo';
import { keysOf } from '$lib/engine/expression/rows';
import { fieldAt, fieldsOf, hasRows, isRecord } from '$lib/engine/state/fields';
import { startingValue } from '$lib/engine/state/fit';
import { variableName } from '$lib/engine/state/targets';
import { rowsTarget } from '$lib/engine/state/view';
import type { Field, Param, World } from '$lib/engine/world/types';

export interface Term {
  /** As an expression writes it. */
  source: string;
  label: string;
  field: Field;
  /** As a change writes it. Absent if nothing can change it. */
  target?: string;
}

/** The names that exist only in one part of a world. */
export interface LocalNames {
  /** An expression for the rows that `it` stands for. */
  each?: string;
  /** Or the fields of `it`. */
  it?: Record<string, Field>;
  params?: Record<string, Param>;
  lets?: string[];
}

const member = (of: string, key: string): string =>
  /^[\p{L}_][\p{L}\p{N}_]*$/u.test(key) ? `${of}.${key}` : `${of}[${JSON.stringify(key)}]`;

const inSentence = (id: string, named?: { name?: string }): string =>
  variableName(id, named).toLowerCase();

export function declarationAt(world: World, source = ''): Field | undefined {
  const target = rowsTarget(world, source);
  return target && fieldAt(world, target.id, target.path);
}

function pathTerms(path: string, label: string, field: Field): Term[] {
  const inner = isRecord(field) ? fieldsOf(field) : [];
  return [
    { source: inExpression(path), label, field, target: path },
    ...inner.flatMap(([key, each]) =>
      pathTerms(`${path}.${key}`, `${label}: ${inSentence(key, each)}`, each),
    ),
  ];
}

/** Every variable, and every field of one that is a record. */
export const worldTerms = memo((world: World): Term[] =>
  Object.entries(world.variables).flatMap(([id, variable]) =>
    pathTerms(id, variableName(id, variable), variable),
  ),
);

function rowTerms(world: World, { each, it }: LocalNames): Term[] {
  if (each === undefined && !it) return [];
  const fields = Object.entries(it ?? declarationAt(world, each)?.rows ?? {});
  return [
    ...fields.map(([key, field]) => {
      const source = member('it', key);
      return { source, label: `Its ${inSentence(key, field)}`, field, target: source };
    }),
    { source: 'it.id', label: 'Its id', field: { type: 'string' } },
  ];
}

export function paramField(world: World, { from, options, type, min, max }: Param): Field {
  if (options?.length)
    return options.every((option) => typeof option === 'number')
      ? { type: 'number' }
      : { type: 'string', options: options.map(String) };
  if (from === undefined)
    return { type: type ?? ((min ?? max) === undefined ? 'string' : 'number') };
  const rows = declarationAt(world, from);
  // A plain list gains items in play, so only declared rows and fields are offered.
  const isDeclared = rows && (isRecord(rows) || hasRows(rows));
  return {
    type: 'string',
    options: isDeclared ? keysOf(startingValue(rows)).map(String) : undefined,
  };
}

function paramTerms(world: World, id: string, param: Param): Term[] {
  const [source, name] = [member('param', id), inSentence(id, param)];
  const terms: Term[] = [{ source, label: `The ${name}`, field: paramField(world, param) }];
  const rows = rowsTarget(world, param.from ?? '');
  const declared = rows && fieldAt(world, rows.id, rows.path);
  if (!rows || !declared) return terms;
  const path = [rows.id, ...rows.path].join('.');
  const [read, write] = [`${inExpression(path)}[${source}]`, `${path}[${source}]`];
  if (hasRows(declared))
    for (const [key, field] of fieldsOf(declared))
      terms.push({
        source: member(read, key),
        label: `${variableName(key, field)} of the ${name}`,
        field,
        target: member(write, key),
      });
  const [, first] = (isRecord(declared) && fieldsOf(declared)[0]) || [];
  if (first)
    terms.push({ source: read, label: `Value of the ${name}`, field: first, target: write });
  return terms;
}

export function localTerms(world: World, locals: LocalNames): Term[] {
  return [
    ...rowTerms(world, locals),
    ...Object.entries(locals.params ?? {}).flatMap(([id, param]) => paramTerms(world, id, param)),
    ...(locals.lets ?? []).map((id): Term => ({
      source: id,
      label: `The ${inSentence(id)}`,
      field: { type: 'number' },
    })),
  ];
}

export const termsInReach = (world: World, locals: LocalNames): Term[] => [
  ...localTerms(world, locals),
  ...worldTerms(world),
];

export const labelsOf = (terms: Term[]): Record<string, string> =>
  Object.fromEntries(terms.map(({ source, label }) => [source, label]));
