import { holds } from '../expression/evaluate';
import { actionsInWidgets } from '../stage/widgets';
import { isOn } from '../state/access';
import type { GameState } from '../state/game-state';
import { scopeOf } from '../state/scope';
import { variableName } from '../state/targets';
import type { Behavior, World } from '../world/types';

const actionOf = ({ when }: Behavior): string | undefined =>
  typeof when === 'object' && 'action' in when && !when.action.endsWith('*')
    ? when.action
    : undefined;

/** Its own label, else the name of the first behavior that waits for it. */
export function actionName(world: World, id: string): string {
  const { name, then, check } = world.actions?.find((action) => action.id === id) ?? {};
  // A behavior lends its name only to an action that does nothing by itself.
  const listeners = then?.length || check ? [] : world.behaviors;
  return name ?? listeners.find((behavior) => actionOf(behavior) === id)?.name ?? variableName(id);
}

/** The actions that get a button now. */
export function offeredActions(world: World, state: GameState): { id: string; name: string }[] {
  const declared = new Map(world.actions?.map((action) => [action.id, action]));
  const heard = world.behaviors.flatMap(
    (behavior) => (isOn(world, state, 'behavior', behavior) && actionOf(behavior)) || [],
  );
  const scope = scopeOf(world, state);
  const drawn = actionsInWidgets(world);
  return [...new Set([...declared.keys(), ...heard.filter((id) => !drawn.has(id))])]
    .filter((id) => !declared.get(id)?.hidden && holds(declared.get(id)?.if, scope))
    .map((id) => ({ id, name: actionName(world, id) }));
}

/** The intervals, in seconds, that the world's clock behaviors wait for. */
export function clockIntervals(world: World): number[] {
  return [
    ...new Set(
      world.behaviors.flatMap(({ when }) =>
        typeof when === 'object' && 'clock' in when ? when.clock : [],
      ),
    ),
  ];
}
