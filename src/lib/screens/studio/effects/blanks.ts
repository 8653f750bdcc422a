// What an effect starts out as, where that takes more than a line.
import { startingValue } from '$lib/engine/state/fit';
import type { Change, Field, SwitchTarget, World } from '$lib/engine/world/types';
import { worldTerms } from '../fields/terms';

export function newChange(variable: string, field: Field = { type: 'number' }): Change {
  if (field.type === 'number') return { variable, op: 'add', value: 1 };
  if (field.type === 'json') return { variable, op: 'push', value: '' };
  return { variable, value: field.type === 'boolean' || startingValue(field) };
}

export function firstChange(world: World): { change: Change } | undefined {
  const term = worldTerms(world).find(({ field }) => !field.formula && !field.fields);
  return term?.target ? { change: newChange(term.target, term.field) } : undefined;
}

export function firstSwitch({ entries: [entry], behaviors: [behavior] }: World): SwitchTarget {
  return entry ? { entry: entry.id } : behavior ? { behavior: behavior.id } : { slot: 'slot' };
}
