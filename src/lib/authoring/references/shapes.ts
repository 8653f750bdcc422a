import { isContainer, isTable, type Json } from '$lib/base/json';
import { rowsOf } from '$lib/engine/expression/rows';
import { hasParts, hasRows, isRecord, rowField } from '$lib/engine/state/fields';
import { startingValue } from '$lib/engine/state/fit';
import type { Field, Param, VariableType } from '$lib/engine/world/types';
import type { InnerRef, ValueShape } from './reading';

export function typeOfLiteral(value: Json): VariableType | undefined {
  if (value === null) return undefined;
  return isContainer(value) ? 'json' : (typeof value as VariableType);
}

/** A list or table that starts as a single value, or is computed, can hold anything. */
export function shapeOfField(
  field: Field,
  ref: InnerRef,
  samples = [startingValue(field)],
): ValueShape {
  const isLoose = field.type === 'json' && !hasParts(field);
  if (isLoose && field.formula !== undefined) return { field, ref };
  const isKnown = !isLoose || isContainer(startingValue(field));
  return { type: isKnown ? field.type : undefined, field, ref, samples };
}

export function shapeOfParam(param: Param): ValueShape {
  const types = new Set(param.options?.map(typeOfLiteral));
  return {
    param,
    type: types.size > 1 ? undefined : ([...types][0] ?? (param.from ? undefined : param.type)),
  };
}

/** Any one row, item or value of a list or table. */
export function anyRowOf({ field, ref, samples = [] }: ValueShape): ValueShape {
  if (field && isRecord(field)) return { isRow: true, inRow: true };
  const values = samples.flatMap(rowsOf).map(({ value }) => value);
  const typed = field && hasRows(field) && { field: rowField(field), type: 'json' as const };
  return { ref, samples: values, isRow: true, inRow: true, ...typed };
}

/** Whether its items are lists or tables themselves, and so no numbers. */
export function holdsRows({ field, samples = [] }: ValueShape): boolean {
  const values = samples.flatMap(rowsOf).map(({ value }) => value);
  return Boolean(field && hasRows(field)) || (values.length > 0 && values.every(isTable));
}
