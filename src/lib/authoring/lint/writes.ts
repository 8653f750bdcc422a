// Finds, without playing, the writes that the gate would refuse.
import { fixedRange, allowedValue, startingValue, withinRange } from '$lib/engine/state/fit';
import { quote } from '$lib/engine/expression/values';
import { isContainer, type Json } from '$lib/base/json';
import { applyOperation, Refusal } from '$lib/engine/state/apply';
import { convert, TYPE_WORDS } from '$lib/engine/state/convert';
import { findTarget, type Target } from '$lib/engine/state/targets';
import type { Change, OperationName, Variable, World } from '$lib/engine/world/types';
import { typeOf, typeOfTarget } from './expressions';
import { fieldOf, problem, setting, type LintProblem, type Place } from './finding';
import { partsOfKind } from '../parts/parts';
import { syntaxOf } from './references';
import { readChange } from '$lib/engine/behaviors/effects/read-change';

function refusalOf(target: Target, op: OperationName, value: Json | undefined): string | undefined {
  const { variable, path } = target;
  if (variable.formula !== undefined) return 'a formula computes it';
  if (path.length) return variable.type === 'json' ? undefined : 'only a list or table has parts';
  const type = typeOfTarget(target);
  if (!type || (type === 'json' && op === 'delete')) return undefined;
  try {
    const applied = applyOperation(startingValue(variable), { op, path, value });
    const result = convert(applied, type);
    if (result === undefined || (type === 'json' && !isContainer(result)))
      return `${quote(applied)} is not ${TYPE_WORDS[type]}`;
    return op === 'set' &&
      typeof result === 'string' &&
      allowedValue(result, variable) === undefined
      ? `${quote(result)} is not one of: ${variable.options?.join(', ')}`
      : undefined;
  } catch (error) {
    if (error instanceof Refusal) return error.message;
    throw error;
  }
}

/** Why a formula's result can never be stored in the variable. */
function formulaMisfit(world: World, formula: string, { type }: Variable): string | undefined {
  const syntax = syntaxOf(formula);
  const gives = syntax && typeOf(world, syntax);
  const literal = syntax?.kind === 'literal' ? syntax.value : undefined;
  const misfits =
    (gives === 'json' && (type === 'number' || type === 'string')) ||
    (gives === 'string' && type === 'number' && convert(literal ?? '', type) === undefined);
  return gives && misfits ? `${formula} gives ${TYPE_WORDS[gives]}` : undefined;
}

function changeRefusal(world: World, target: Target, change: Change): string | undefined {
  const { op = 'set', formula, pickFrom, pick, value } = change;
  const { variable, path } = target;
  // Where only play can tell the value, one that suits the operation stands in for it.
  const standIn = { set: startingValue(variable), merge: {} }[op as string] ?? 1;
  const values = pick ?? [formula === undefined && pickFrom === undefined ? value : standIn];
  const refusal = values
    .map((each) => (typeof each === 'string' && each.includes('{{') ? standIn : each))
    .map((each) => refusalOf(target, op, each))
    .find(Boolean);
  return refusal ?? (formula && !path.length ? formulaMisfit(world, formula, variable) : undefined);
}

export function refusedChanges(world: World): LintProblem[] {
  return partsOfKind(world, 'behavior').flatMap((item) =>
    item.data.then.flatMap((effect, i) => {
      if (!('change' in effect)) return [];
      const change = readChange(world, effect.change);
      const target = findTarget(world, change.variable);
      const refusal = target && changeRefusal(world, target, change);
      if (!refusal) return [];
      const message = `Its change to "${target.id}" (${TYPE_WORDS[target.variable.type]}) is always refused: ${refusal}.`;
      return problem('type-mismatch', fieldOf(item, 'then', i, 'change'), message);
    }),
  );
}

function startProblems(place: Place, id: string, variable: Variable, value: Json): LintProblem[] {
  const { type, options, min, max } = variable;
  const typed = convert(value, type);
  const instead = (start: Json): LintProblem['fix'] =>
    setting(`Start at ${quote(start)}`, place.path, start);
  const starts = `"${id}" starts at ${quote(value)}`;
  if (typed === undefined) {
    const message = `${starts}, which is not ${TYPE_WORDS[type]}, so that value is not used.`;
    return [problem('type-mismatch', place, message, instead(startingValue(variable)))];
  }
  if (type === 'number' && typeof typed === 'number' && withinRange(typed, variable) !== typed) {
    const fitted = withinRange(typed, variable);
    const bound = fitted < typed ? `above its highest, ${max}` : `below its lowest, ${min}`;
    const message = `${starts}, which is ${bound}, so a story would begin at ${fitted}.`;
    return [problem('start-out-of-range', place, message, instead(fitted))];
  }
  if (type !== 'string' || allowedValue(String(typed), variable) !== undefined) return [];
  const message = `${starts}, which is not among its allowed values (${options?.join(', ')}), so that value is not used.`;
  return [problem('start-out-of-range', place, message, instead(startingValue(variable)))];
}

export function startingValues(world: World): LintProblem[] {
  const declared = partsOfKind(world, 'variable').flatMap((item) => {
    const { start, formula } = item.data;
    const { min = -Infinity, max = Infinity } = fixedRange(item.data);
    if (min > max) {
      const message = `Its lowest, ${min}, is above its highest, ${max}, so no value is in range.`;
      const fix = setting('Swap them', item.path, { ...item.data, min: max, max: min });
      return problem('start-out-of-range', fieldOf(item, 'min'), message, fix);
    }
    if (formula === undefined)
      return start === undefined
        ? []
        : startProblems(fieldOf(item, 'start'), item.id, item.data, start);
    const misfit = formulaMisfit(world, formula, item.data);
    const message = `It holds ${TYPE_WORDS[item.data.type]}, but ${misfit}, so the formula never applies.`;
    return misfit ? problem('type-mismatch', fieldOf(item, 'formula'), message) : [];
  });
  const byOpenings = partsOfKind(world, 'opening').flatMap((item) =>
    Object.entries(item.data.set ?? {}).flatMap(([written, value]) => {
      const target = findTarget(world, written);
      const place = fieldOf(item, 'set', written);
      if (!target) return [];
      if (!target.path.length && target.variable.formula === undefined)
        return startProblems(place, target.id, target.variable, value);
      const refusal = refusalOf(target, 'set', value);
      const message = `It cannot set "${written}": ${refusal}.`;
      return refusal ? problem('type-mismatch', place, message) : [];
    }),
  );
  return [...declared, ...byOpenings];
}

export function widgetTypes(world: World): LintProblem[] {
  return partsOfKind(world, 'widget').flatMap((item) => {
    const { data } = item;
    if (data.type !== 'bar' && data.type !== 'inventory' && data.type !== 'table') return [];
    const target = findTarget(world, data.variable);
    const has = target && typeOfTarget(target);
    const wants = data.type === 'bar' ? 'number' : 'json';
    // Text may hold a list, as JSON or with commas.
    if (!has || has === wants || (has === 'string' && wants === 'json')) return [];
    const message = `This ${data.type} shows ${TYPE_WORDS[wants]}, but "${data.variable}" is ${TYPE_WORDS[has]}. Choose another variable or widget.`;
    return problem('type-mismatch', fieldOf(item, 'variable'), message);
  });
}
