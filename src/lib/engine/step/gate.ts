import { quote, valueAtPath } from '../expression/values';
import {
  equal,
  FORBIDDEN_KEYS,
  isContainer,
  nestsDeeperThan,
  own,
  type Json,
} from '$lib/base/json';
import { LIMITS } from '$lib/base/limits';
import { shorten } from '$lib/base/text';
import type { Variable } from '../world/types';
import { isPrecise, isVariableOn, modelCanWrite } from '../state/access';
import { applyOperation, Refusal, refuse } from '../state/apply';
import { allowedValue, convert, TYPE_WORDS, withinRange } from '../state/convert';
import type { GameState } from '../state/game-state';
import type { Operation, Write } from '../state/operation';
import type { Step } from './step';

/** What binds the model's writes in one turn. */
export interface TurnBounds {
  /** The state that the prompt showed. Caps are measured from it. */
  shown: GameState;
  /** Precise tracking answered, so its variables are not the narrator's to write. */
  tracked: boolean;
}

const RECORD_LENGTH = 200;

function checkAccess(
  step: Step,
  { source, variable: id }: Operation,
  variable: Variable,
  bounds?: TurnBounds,
): void {
  if (variable.formula !== undefined && source !== 'formula') refuse('a formula computes it');
  if (source !== 'directive' && source !== 'tracking') return;
  if (variable.model === 'hidden') refuse('it is hidden from the model');
  if (!modelCanWrite(variable)) refuse('the model may only read it');
  if (!isVariableOn(step.world, bounds?.shown ?? step.state, id)) refuse('it is switched off');
  if (source === 'tracking' && !isPrecise(variable)) refuse('it is not a precise variable');
  if (source === 'directive' && bounds?.tracked && isPrecise(variable))
    refuse('Precise tracking keeps it');
}

function checkContent(value: Json | undefined): void {
  if (typeof value === 'number' && !Number.isFinite(value))
    refuse('the result is not a finite number');
  if (!isContainer(value)) return;
  for (const [key, item] of Object.entries(value)) {
    if (FORBIDDEN_KEYS.has(key)) refuse(`"${key}" is a reserved word`);
    checkContent(item);
  }
}

function checkSize(step: Step, { variable: id, path, value }: Operation, result: Json): void {
  const PUNCTUATION = 32;
  const growth = JSON.stringify([path, value]).length + PUNCTUATION * (path.length + 1);
  let size = (step.sizes.get(id) ?? Infinity) + growth;
  if (size > LIMITS.valueSize) size = JSON.stringify(result).length;
  if (size > LIMITS.valueSize) refuse('it would pass the limit of 1 MB for one variable’s value');
  step.sizes.set(id, size);
}

function typedResult(step: Step, operation: Operation, variable: Variable, current: Json): Json {
  const { path, value } = operation;
  const forbidden = path.find((key) => FORBIDDEN_KEYS.has(key));
  if (forbidden) refuse(`"${forbidden}" is a reserved word`);
  if (path.includes('')) refuse('its path has an empty part');
  if (path.length > LIMITS.nesting || nestsDeeperThan(value, LIMITS.nesting - path.length)) {
    refuse(`it is nested past the limit of ${LIMITS.nesting} levels`);
  }
  checkContent(value);
  if (path.length && variable.type !== 'json') refuse('only a list or table has parts');

  if (operation.mustExist && valueAtPath(current, path) === undefined)
    refuse('there is no such path');

  const applied = applyOperation(current, operation);
  const result = convert(applied, variable.type);
  if (result === undefined || (isContainer(current) && !isContainer(result))) {
    refuse(`${quote(applied)} is not ${TYPE_WORDS[variable.type]}`);
  }
  if (typeof applied === 'string' && nestsDeeperThan(result, LIMITS.nesting)) {
    refuse(`it is nested past the limit of ${LIMITS.nesting} levels`);
  }
  const leaf = valueAtPath(result, path);
  if (!isContainer(leaf) || typeof applied === 'string') checkContent(leaf);
  checkSize(step, operation, result);
  return result;
}

function boundNumber(
  wanted: number,
  variable: Variable,
  shown: Json | undefined,
): [number, string?] {
  const { maxRise = Infinity, maxFall = Infinity } = variable;
  const capped =
    typeof shown === 'number'
      ? Math.min(Math.max(wanted, shown - maxFall), shown + maxRise)
      : wanted;
  const value = withinRange(capped, variable);
  if (value !== capped)
    return [value, `it cannot go ${value < capped ? 'above' : 'below'} ${value}`];
  if (capped < wanted) return [value, `it can rise at most ${maxRise} in a turn`];
  return capped > wanted ? [value, `it can fall at most ${maxFall} in a turn`] : [value];
}

/** The value to store, and the reason if it is not the one asked for. Throws a `Refusal`. */
function decide(step: Step, operation: Operation, bounds?: TurnBounds): [Json, string?] {
  const { variable: id, source, fault } = operation;
  if (fault) refuse(fault);
  const variable =
    own(step.world.variables, id) ?? refuse(`there is no variable "${shorten(id, 60)}"`);
  checkAccess(step, operation, variable, bounds);
  const current = step.state.variables[id] ?? null;
  const result = typedResult(step, operation, variable, current);

  if (variable.type === 'number' && typeof result === 'number') {
    const isCapped = source === 'directive' || source === 'tracking';
    return boundNumber(result, variable, isCapped ? bounds?.shown.variables[id] : undefined);
  }
  if (variable.type === 'string' && typeof result === 'string') {
    const options = variable.options?.join(', ');
    return [allowedValue(result, variable) ?? refuse(`${quote(result)} is not one of: ${options}`)];
  }
  if (variable.onceTrue && current === true && result === false) refuse('once true, it stays true');
  return [result];
}

function abridge(value: Json | undefined): Json | undefined {
  if (typeof value === 'string') return shorten(value, RECORD_LENGTH);
  if (!isContainer(value)) return value;
  const fits =
    !nestsDeeperThan(value, LIMITS.nesting) && JSON.stringify(value).length <= RECORD_LENGTH;
  return fits ? value : undefined;
}

/** The one way that a variable changes. It applies, adjusts or refuses, and the trace says which. */
export function write(step: Step, operation: Operation, bounds?: TurnBounds): Write {
  const { fault, mustExist, text, value, ...asked } = operation;
  const record: Write = {
    ...asked,
    text: shorten(text, RECORD_LENGTH),
    outcome: 'applied',
    moved: false,
  };
  try {
    const [after, reason] = decide(step, operation, bounds);
    const before = step.state.variables[operation.variable];
    record.moved = !equal(before, after);
    if (record.moved) step.state.variables[operation.variable] = after;
    if (reason) Object.assign(record, { outcome: 'adjusted', reason });
    const shifts = operation.op === 'delete' || operation.op === 'insert';
    const [from, to] = [before, after].map((root) => valueAtPath(root, operation.path));
    const kept =
      shifts || isContainer(to) ? { value } : { from: isContainer(from) ? undefined : from, to };
    for (const [key, item] of Object.entries(kept)) {
      const brief = abridge(item);
      if (brief !== undefined) Object.assign(record, { [key]: brief });
    }
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    Object.assign(record, { outcome: 'refused', reason: error.message });
  }
  step.trace.writes.push(record);
  return record;
}
