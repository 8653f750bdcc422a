import { nameMatches } from '../behaviors/triggers/named';
import { actionsInWidgets } from '../stage/widgets';
import type { Action, Behavior, World } from '../world/types';

export const findAction = (world: World, id: string): Action | undefined =>
  world.actions?.find((action) => action.id === id);

export const hasEffects = ({ then, check }: Action): boolean => Boolean(then?.length || check);

/** An action with no rules of its own is only a button that behaviors listen for. */
export function hasRules(action: Action | undefined): action is Action {
  return Boolean(action && (hasEffects(action) || action.means || action.params || action.require));
}

const awaited = ({ when }: Behavior): string | undefined =>
  typeof when === 'object' && 'action' in when ? when.action : undefined;

/** The behaviors that wait for this action by name. */
export const behaviorsOf = (world: World, id: string): Behavior[] =>
  world.behaviors.filter((behavior) => awaited(behavior) === id);

export function isKnownAction(world: World, id: string): boolean {
  return (
    findAction(world, id) !== undefined ||
    world.behaviors.some((behavior) => nameMatches(awaited(behavior) ?? '', id)) ||
    actionsInWidgets(world).has(id)
  );
}
