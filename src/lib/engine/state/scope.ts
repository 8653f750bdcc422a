import type { Scope } from '../expression/evaluate';
import { valueAtPath } from '../expression/values';
import { own, type Json, type JsonTable } from '$lib/base/json';
import { memo } from '$lib/base/memo';
import type { World } from '../world/types';
import type { GameState } from './game-state';
import { findTarget, splitPath, variableName } from './targets';

/** Names that expressions can read besides variables. A variable with the same id wins. */
export const BUILT_IN_NAMES = ['turn', 'opening', 'ending', 'param', 'event'];

export function scopeOf(
  world: World,
  state: Pick<GameState, 'variables' | 'turn' | 'opening' | 'ending'>,
  locals: JsonTable = {},
): Scope {
  return {
    read(name) {
      if (Object.hasOwn(world.variables, name)) return state.variables[name];
      const [root = '', ...path] = splitPath(name);
      const builtIn = own<Json>(
        { turn: state.turn, opening: state.opening, ending: state.ending?.name ?? '', ...locals },
        root,
      );
      if (builtIn !== undefined && !Object.hasOwn(world.variables, root))
        return valueAtPath(builtIn, path);
      const target = findTarget(world, name);
      return target && valueAtPath(state.variables[target.id], target.path);
    },
  };
}

/** Each variable's id, by its display name. */
export const idsByName = memo((world: World): Record<string, string> =>
  Object.fromEntries(
    Object.entries(world.variables).map(([id, variable]) => [variableName(id, variable), id]),
  ),
);

/** The values of the variables that the world declares, in its order. */
export function declaredValues(world: World, state: GameState): Record<string, Json> {
  return Object.fromEntries(
    Object.keys(world.variables).map((id) => [id, state.variables[id] ?? null]),
  );
}
