// The parts of a declaration that are worked out from the state: ranges, and fields' formulas.
import { isTable, type Json } from '$lib/base/json';
import { evaluate, type Evaluated, type Scope } from '../expression/evaluate';
import { partOf, rowLocals, type It } from '../expression/rows';
import { isTrue } from '../expression/values';
import type { Field, World } from '../world/types';
import { fieldAt, fieldsOf } from './fields';
import { fitValue, fixedRange, type Range } from './fit';
import type { GameState } from './game-state';
import { scopeOf } from './scope';

export const hasMovingRange = ({ type, min, max }: Field): boolean =>
  type === 'number' && (typeof min === 'string' || typeof max === 'string');

/** A number's range as things stand. An end whose expression fails is left open. */
export function rangeOf(field: Field, world: World, state: GameState, it?: It): Range {
  if (!hasMovingRange(field)) return fixedRange(field);
  const scope = scopeOf(world, state, it && rowLocals(it));
  const end = (written: Field['min']): number | undefined => {
    const value = typeof written === 'string' ? evaluate(written, scope).value : written;
    return typeof value === 'number' ? value : undefined;
  };
  return { min: end(field.min), max: end(field.max) };
}

/** The range of the number at a path. */
export function rangeAt(world: World, state: GameState, id: string, path: string[] = []): Range {
  const field = fieldAt(world, id, path);
  const value = path.slice(0, -1).reduce(partOf, state.variables[id]) ?? null;
  return field
    ? rangeOf(field, world, state, path.length ? { id: path.at(-2) ?? id, value } : undefined)
    : {};
}

/** A formula's result, as the type of what it computes. */
export function computeFormula(formula: string, { type }: Field, scope: Scope): Evaluated {
  const result = evaluate(formula, scope);
  if (result.value === undefined) return result;
  if (type === 'boolean') return { value: isTrue(result.value) };
  return type === 'number' && typeof result.value === 'boolean'
    ? { value: Number(result.value) }
    : result;
}

/** A record with its formula fields brought up to date, in written order. */
export function withFormulas(record: Field, world: World, state: GameState, it: It): Json {
  let { value } = it;
  for (const [key, field] of fieldsOf(record)) {
    if (field.formula === undefined || !isTable(value)) continue;
    const result = computeFormula(
      field.formula,
      field,
      scopeOf(world, state, rowLocals({ id: it.id, value })),
    );
    const fitted = result.value === undefined ? undefined : fitValue(result.value, field);
    if (fitted !== undefined) value = { ...value, [key]: fitted };
  }
  return value;
}
