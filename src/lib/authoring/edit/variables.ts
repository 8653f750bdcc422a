import { isContainer } from '$lib/base/json';
import { canBePrecise } from '$lib/engine/state/access';
import type { Variable, VariableType } from '$lib/engine/world/types';
import { patched } from './fields';
import { fitValue } from '$lib/engine/state/fit';

/** Precise tracking comes on when a change makes it possible, and goes when it no longer is. */
export function changeVariable<V extends Variable>(before: V, changes: Partial<Variable>): V {
  const after = patched<Variable>(before, changes);
  if (canBePrecise(after) === canBePrecise(before)) return after as V;
  return patched(after, { precise: canBePrecise(after) || undefined }) as V;
}

/** Converts the starting value if it can, and drops the settings of the old type. */
export function retype<V extends Variable>(variable: V, type: VariableType): V {
  if (type === variable.type) return variable;
  const start = variable.start === undefined ? undefined : fitValue(variable.start, { type });
  return changeVariable(variable, {
    type,
    start: type === 'json' && !isContainer(start) ? undefined : start,
    min: undefined,
    max: undefined,
    maxRise: undefined,
    maxFall: undefined,
    options: undefined,
    onceTrue: undefined,
  });
}

export function newVariable(type: VariableType): Variable {
  if (type === 'number') return { type, start: 0, min: 0, max: 100, precise: true };
  return type === 'boolean' ? { type, precise: true } : { type };
}
