import { FORBIDDEN_KEYS, nestsDeeperThan, own, type Json } from '$lib/base/json';
import { LIMITS } from '$lib/base/limits';
import { shorten } from '$lib/base/text';
import { partOf } from '../expression/rows';
import { checkAccess, type Effected, type Passage, type Place, type TurnBounds } from './place';
import type { Step } from './step';
import { writeAt } from './write-parts';
import { RECORD_LENGTH } from './write-value';
import { isVariableOn } from '../state/access';
import { checkContent, Refusal, refuse } from '../state/apply';
import { isKnownTo } from '../state/cast';
import { hasParts, someField } from '../state/fields';
import type { Operation, Write } from '../state/operation';
import { atStoredKeys } from '../state/player';
import { viewFor } from '../state/view';

function checkRequest(
  { path, value, mustExist }: Operation,
  { field, value: current }: Place,
): void {
  const forbidden = path.find((key) => FORBIDDEN_KEYS.has(key));
  if (forbidden) refuse(`"${forbidden}" is a reserved word`);
  if (path.includes('')) refuse('its path has an empty part');
  if (path.length > LIMITS.nesting || nestsDeeperThan(value, LIMITS.nesting - path.length))
    refuse(`it is nested past the limit of ${LIMITS.nesting} levels`);
  checkContent(value);
  if (
    (mustExist === true || (mustExist && field.open)) &&
    path.reduce(partOf, current) === undefined
  )
    refuse('there is no such path', 'unknown');
}

const LONGEST_NUMBER = 32;

const sizeOf = (value: Json): number =>
  typeof value === 'number' ? LONGEST_NUMBER : JSON.stringify(value).length;

/** An upper bound on a variable's size after a write that adds no row. */
function sizeAfter(step: Step, { variable, path, value }: Operation): number {
  const [PUNCTUATION, ESCAPED] = [32, 6];
  const known = step.sizes.get(variable);
  if (known === undefined) return Infinity;
  const given = sizeOf(value ?? 0);
  return path.reduce(
    (sum, key) => sum + key.length * ESCAPED + PUNCTUATION,
    known + given + PUNCTUATION,
  );
}

/** Stores the new value and says what it changed, or throws a `Refusal` and stores nothing. */
function pass(step: Step, operation: Operation, bounds?: TurnBounds): Passage['effected'] {
  const { variable: id, source, fault } = operation;
  if (fault) refuse(fault);
  const field =
    own(step.world.variables, id) ?? refuse(`there is no variable "${shorten(id, 60)}"`, 'unknown');
  const byModel = source === 'directive' || source === 'tracking';
  const passage: Passage = { step, operation, bounds, byModel, effected: [], isSure: false };
  const value = step.state.variables[id];
  const at: Place = { field, path: [], id, value, shown: bounds?.shown.variables[id] };
  checkAccess(passage, at);
  if (source === 'directive' && !isKnownTo(field, step.scene.speaker))
    refuse('it is kept from whoever answered');
  if (byModel && !isVariableOn(step.world, bounds?.shown ?? step.state, id))
    refuse('it is switched off');
  if (byModel && field.open && operation.path.some((key) => key.startsWith('_')))
    refuse('the model may only read it');
  checkRequest(operation, at);

  let size = sizeAfter(step, operation);
  passage.isSure = size <= LIMITS.valueSize;
  const result = writeAt(passage, at, operation);
  if (!passage.isSure) size = sizeOf(result);
  if (size > LIMITS.valueSize) refuse('it would pass the limit of 1 MB for one variable’s value');
  step.sizes.set(id, size);
  if (passage.effected.some(({ moved }) => moved)) step.state.variables[id] = result;
  return passage.effected;
}

/** How it was written, unless that could show the player a hidden field among the others. */
function textOf({ world }: Step, { variable, path, op, value, text }: Operation): string {
  const field = own(world.variables, variable);
  const mayTell =
    typeof value === 'object' &&
    field &&
    hasParts(field) &&
    someField(field, ({ player }) => player === 'hidden');
  return mayTell ? `[${[variable, ...path].join('.')}: ${op} …]` : shorten(text, RECORD_LENGTH);
}

/** Takes a part out of an open record and puts it elsewhere, or does neither. */
function move(step: Step, { takenFrom, ...operation }: Operation, bounds?: TurnBounds): Write {
  const { state, trace, world, scene } = step;
  const removal = atStoredKeys(
    { ...operation, ...takenFrom, op: 'delete' as const },
    state.variables,
    scene,
  );
  const [before, length] = [{ ...state.variables }, trace.writes.length];
  const value = removal.path.reduce(partOf, viewFor('model', world, state, removal.variable));
  if (!own(world.variables, removal.variable)?.open)
    return write(step, { ...operation, fault: 'only a part of an open record can be moved' });
  if (value === undefined) return write(step, { ...removal, mustExist: true, op: 'set' }, bounds);
  const taken = write(step, removal, bounds);
  const last = taken.outcome === 'refused' ? taken : write(step, { ...operation, value }, bounds);
  if (last.outcome === 'refused') {
    Object.assign(state.variables, before);
    step.sizes.clear();
    trace.writes.splice(length, Infinity, last);
  }
  return last;
}

/**
 * The one way that a variable changes. It applies, adjusts or refuses, and the trace says which.
 * A write to several fields leaves a record for each, and the first that moved is returned.
 */
export function write(step: Step, given: Operation, bounds?: TurnBounds): Write {
  if (given.takenFrom) return move(step, given, bounds);
  const operation = atStoredKeys(given, step.state.variables, step.scene);
  const { op, variable, path, source, by, why } = operation;
  const text = textOf(step, operation);
  let parts: Effected[];
  try {
    parts = pass(step, operation, bounds);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const { message: reason, kind: refusal } = error;
    parts = [{ op, path, outcome: 'refused', moved: false, reason, ...(refusal && { refusal }) }];
  }
  if (!parts.length) parts = [{ op, path, outcome: 'applied', moved: false }];
  // Each part is this write's own, so it is filled in where it lies.
  const records = parts as Write[];
  for (const record of records) {
    record.variable = variable;
    record.source = source;
    record.text = text;
    if (by !== undefined) record.by = by;
    if (why !== undefined) record.why = why;
    step.trace.writes.push(record);
  }
  return records.find(({ moved }) => moved) ?? (records[0] as Write);
}
