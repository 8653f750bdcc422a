import { holds } from '../expression/evaluate';
import { own } from '$lib/base/json';
import { memo, memoText } from '$lib/base/memo';
import type { Field, Group, Variable, World } from '../world/types';
import { hasParts } from './fields';
import type { GameState } from './game-state';
import { scopeOf } from './scope';

export type SwitchKind = 'entry' | 'variable' | 'group' | 'behavior' | 'slot';

/** A key that is put together afresh is slow to look up, and every behavior asks for one in each round. */
const keysOfKind = memoText((kind) => memoText((id) => `${kind}:${id}`));

export const switchKey = (kind: SwitchKind, id: string): string => keysOfKind(kind)(id);

const groupsById = memo((world: World) => new Map(world.groups?.map((group) => [group.id, group])));

function isGroupOn(world: World, state: GameState, group: Group): boolean {
  const startsOn = group.enabled !== false && !group.keys?.length;
  return (
    (state.switches[switchKey('group', group.id)] ?? startsOn) &&
    (group.openings?.includes(state.opening) ?? true) &&
    holds(group.if, scopeOf(world, state))
  );
}

/** Whether an item and its group are on. A switch thrown in play beats the item's own field. */
export function isOn(
  world: World,
  state: GameState,
  kind: SwitchKind,
  item: { id: string; enabled?: boolean; group?: string },
): boolean {
  if (!(state.switches[switchKey(kind, item.id)] ?? item.enabled ?? true)) return false;
  const group = item.group === undefined ? undefined : groupsById(world).get(item.group);
  return !group || isGroupOn(world, state, group);
}

export function isVariableOn(world: World, state: GameState, id: string): boolean {
  const variable = own(world.variables, id);
  if (!variable) return false;
  const { enabled, group } = variable;
  return (
    isOn(world, state, 'variable', { id, enabled, group }) &&
    (variable.if === undefined || holds(variable.if, scopeOf(world, state)))
  );
}

export function modelCanWrite(variable: Field): boolean {
  return (variable.model ?? 'write') === 'write' && variable.formula === undefined;
}

export function canBePrecise(variable: Field): boolean {
  const { type, options } = variable;
  const isList = type === 'json' && !hasParts(variable) && Array.isArray(variable.start ?? []);
  const fits =
    isList ||
    type === 'number' ||
    type === 'boolean' ||
    (type === 'string' && Boolean(options?.length));
  return fits && modelCanWrite(variable);
}

export function isPrecise(variable: Field): boolean {
  return variable.precise === true && canBePrecise(variable);
}

export interface LiveVariable {
  id: string;
  variable: Variable;
}

const declaredIn = memo(({ variables }: World): LiveVariable[] =>
  Object.entries(variables).map(([id, variable]) => ({ id, variable })),
);

/** The variables that are on and not hidden from this reader. */
export function variablesShownTo(
  reader: 'model' | 'player',
  world: World,
  state: GameState,
): LiveVariable[] {
  return declaredIn(world).filter(
    ({ id, variable }) => variable[reader] !== 'hidden' && isVariableOn(world, state, id),
  );
}

/** Whether a condition, its own or its group's, can switch a variable on and off from turn to turn. */
export function comesAndGoes(world: World, { if: condition, group }: Variable): boolean {
  return (
    condition !== undefined ||
    (group !== undefined && groupsById(world).get(group)?.if !== undefined)
  );
}
