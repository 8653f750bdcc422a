// What the narrator is told of a variable's limits, and of the fields inside it.
import { isTable } from '$lib/base/json';
import { rowsOf } from '../expression/rows';
import { isPrecise } from '../state/access';
import { fieldsOf, hasParts, hasRows, someField } from '../state/fields';
import { startingValue } from '../state/fit';
import type { Field } from '../world/types';

const TYPE_NAMES = {
  number: 'number',
  string: 'text',
  boolean: 'true or false',
  json: 'list or table',
};

export function limitsOf({ type, min, max, maxRise, maxFall, options, unique }: Field): string[] {
  if (type === 'string' && options?.length) return [`one of: ${options.join(', ')}`];
  if (type === 'json')
    return [
      ...(options?.length ? [`items from: ${options.join(', ')}`] : []),
      ...(unique ? ['no repeats'] : []),
    ];
  if (type !== 'number') return [];
  const limits = {
    'at least': min,
    'at most': max,
    'rises per turn by at most': maxRise,
    'falls per turn by at most': maxFall,
  };
  return Object.entries(limits).flatMap(([words, limit]) =>
    limit === undefined ? [] : `${words} ${String(limit).replace(/\bit\./g, '')}`,
  );
}

const isWritable = (field: Field, tracking: boolean): boolean =>
  (field.model ?? 'write') === 'write' &&
  field.formula === undefined &&
  !(tracking && isPrecise(field));

/** A tracked value's rules are there to colour the story, and must invite no directive. */
export const meaningOnly = (field: Field, tracking: boolean): string[] =>
  tracking && isPrecise(field) && field.behaviorRules
    ? ['meaning only: the engine keeps this value, so write no directive for it']
    : [];

export function describeField(key: string, field: Field, tracking: boolean): string {
  const kind = hasRows(field) ? 'rows' : hasParts(field) ? 'record' : TYPE_NAMES[field.type];
  const facts = isWritable(field, tracking)
    ? [kind, ...limitsOf(field)]
    : ['read-only', ...meaningOnly(field, tracking)];
  const isNamed = field.name && field.name.toLowerCase() !== key.toLowerCase();
  return `${key} (${[...(isNamed ? [field.name] : []), ...facts].join('; ')}) ${field.behaviorRules ?? ''}`.trim();
}

/** An open record's keys come and go, and the state shows them, so only their limits need telling. */
const saysMore = (field: Field): boolean =>
  limitsOf(field).length > 0 ||
  field.model === 'read' ||
  Boolean(field.behaviorRules) ||
  hasRows(field);

/** A line for each field. One that comes and goes is described beside the state, while it is there. */
export function fieldLines(parent: Field, tracking: boolean, indent = ''): string[] {
  return fieldsOf(parent)
    .filter(([, field]) => field.model !== 'hidden' && field.if === undefined)
    .filter(([, field]) => !parent.open || hasRows(parent) || someField(field, saysMore))
    .flatMap(([key, field]) => [
      `${indent}- ${describeField(key, field, tracking)}`,
      ...fieldLines(field, tracking, `${indent}  `),
    ]);
}

/** How to write to a record or its rows. It names no row, as one may be a secret. */
export function partsExample(id: string, variable: Field, tracking: boolean): string {
  const open = fieldsOf(variable).filter(
    ([, field]) => isWritable(field, tracking) && field.if === undefined && field.type !== 'json',
  );
  const [key = 'field', field] = open.find(([, { type }]) => type === 'number') ?? open[0] ?? [];
  const sample = JSON.stringify(field ? startingValue(field) : 'value');
  const change = field?.type === 'number' ? '-1' : `set ${sample}`;
  if (!hasRows(variable)) return `[${id}.${key}: ${change}] changes one field of a record`;
  const start = startingValue(variable);
  const first = rowsOf(start)[0]?.value;
  const identity = isTable(first) && first.id !== undefined ? 'id' : 'name';
  const adding = isTable(start)
    ? `merge {"new-row": {"${key}": ${sample}}}`
    : `push {"${identity}": "new row"${key === identity ? '' : `, "${key}": ${sample}`}}`;
  return `[${id}.ROW.${key}: ${change}] changes one field of the row with that key, id or name, [${id}: ${adding}] adds a row, [${id}: delete "ROW"] removes one`;
}
