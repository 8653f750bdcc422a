// Finds, without playing, the writes that the gate would refuse.
import { isContainer, type Json } from '$lib/base/json';
import { memo } from '$lib/base/memo';
import { quote } from '$lib/engine/expression/values';
import { applyOperation, Refusal } from '$lib/engine/state/apply';
import { convert, TYPE_WORDS } from '$lib/engine/state/convert';
import { hasParts } from '$lib/engine/state/fields';
import { allowedItem, allowedValue, startingValue } from '$lib/engine/state/fit';
import type { Field, OperationName, World } from '$lib/engine/world/types';
import { namesReadIn } from '../references/read-world';
import type { ValueShape } from '../references/reading';
import { changesOf, type PlacedChange } from './changes';
import { problem, type LintProblem } from './finding';

export function refusalOf(
  world: World,
  { field, ref, type }: ValueShape,
  op: OperationName,
  value: Json | undefined,
): string | undefined {
  const variable = world.variables[ref?.id ?? ''];
  if ((variable?.formula ?? field?.formula) !== undefined) return 'a formula computes it';
  if (!field)
    return variable && variable.type !== 'json' ? 'only a list or table has parts' : undefined;
  if (!type || hasParts(field) || (op === 'delete' && (type === 'json' || ref?.keys)))
    return undefined;
  try {
    const applied = applyOperation(startingValue(field), { op, path: [], value });
    const result = convert(applied, type);
    if (result === undefined || (type === 'json' && !isContainer(result)))
      return `${quote(applied)} is not ${TYPE_WORDS[type]}`;
    const isBarred =
      (op === 'set' && typeof result === 'string' && allowedValue(result, field) === undefined) ||
      (op === 'push' && typeof value === 'string' && allowedItem(value, field) === undefined);
    return isBarred
      ? `${quote(value ?? null)} is not one of: ${field.options?.join(', ')}`
      : undefined;
  } catch (error) {
    if (error instanceof Refusal) return error.message;
    throw error;
  }
}

const expressionsBySource = memo(
  (world: World) => new Map(namesReadIn(world).expressions.map((it) => [it.source, it])),
);

/** Why a formula's result can never be stored in the field. */
export function formulaMisfit(world: World, formula: string, { type }: Field): string | undefined {
  const { syntax, shapes } = expressionsBySource(world).get(formula) ?? {};
  const gives = syntax && shapes?.get(syntax)?.type;
  const literal = syntax?.kind === 'literal' ? syntax.value : undefined;
  const misfits =
    (gives === 'json' && (type === 'number' || type === 'string')) ||
    (gives === 'string' && type === 'number' && convert(literal ?? '', type) === undefined);
  return gives && misfits ? `${formula} gives ${TYPE_WORDS[gives]}` : undefined;
}

function changeRefusal(world: World, { shape, change }: PlacedChange): string | undefined {
  const { op = 'set', formula, pickFrom, pick, value } = change;
  const { field } = shape;
  // Where only play can tell the value, one that suits the operation stands in for it.
  const standIn = { set: field && startingValue(field), merge: {} }[op as string] ?? 1;
  const refusal = (pick ?? [formula === undefined && pickFrom === undefined ? value : standIn])
    .map((each) => (typeof each === 'string' && each.includes('{{') ? standIn : each))
    .map((each) => refusalOf(world, shape, op, each))
    .find(Boolean);
  return refusal ?? (formula && field ? formulaMisfit(world, formula, field) : undefined);
}

export function refusedChanges(world: World): LintProblem[] {
  return changesOf(world).flatMap((placed) => {
    const { ref, field = world.variables[ref?.id ?? ''] } = placed.shape;
    const refusal = changeRefusal(world, placed);
    if (!refusal || !ref || !field) return [];
    const name = [ref.id, ...(ref.keys ?? [])].join('.');
    return problem(
      'type-mismatch',
      placed,
      `Its change to "${name}" (${TYPE_WORDS[field.type]}) is always refused: ${refusal}.`,
    );
  });
}
