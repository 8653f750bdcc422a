import type { Scope } from '../expression/evaluate';
import { partOf } from '../expression/rows';
import { own, type Json, type JsonTable } from '$lib/base/json';
import { memo } from '$lib/base/memo';
import type { World } from '../world/types';
import type { GameState } from './game-state';
import { findTarget, splitPath, variableName } from './targets';

/** Names that expressions can read besides variables. A variable with the same id wins,
 * though not over a row or a `let`. */
export const BUILT_IN_NAMES = ['turn', 'opening', 'ending', 'param', 'event'];

const NO_LOCALS: JsonTable = {};

export function scopeOf(
  world: World,
  state: Pick<GameState, 'variables' | 'turn' | 'opening' | 'ending'>,
  locals: JsonTable = NO_LOCALS,
): Scope {
  const named = (name: string): Json | undefined => {
    const local = locals === NO_LOCALS ? undefined : own(locals, name);
    if (local !== undefined && name !== 'param' && name !== 'event') return local;
    if (Object.hasOwn(world.variables, name)) return state.variables[name];
    if (name === 'ending') return state.ending?.name ?? '';
    return name === 'turn' || name === 'opening' ? state[name] : local;
  };
  return {
    read(name) {
      const whole = named(name);
      if (whole !== undefined) return whole;
      const [root = '', ...path] = splitPath(name);
      const isLocal = Object.hasOwn(locals, root) || BUILT_IN_NAMES.includes(root);
      const start = isLocal ? named(root) : undefined;
      if (start !== undefined) {
        const part = path.reduce(partOf, start);
        return part === undefined && name === 'it.name' ? own(locals, 'it.id') : part;
      }
      const target = findTarget(world, name);
      return target && target.path.reduce(partOf, state.variables[target.id]);
    },
  };
}

/** The values of the variables that the world declares, in its order. */
export function declaredValues(world: World, state: GameState): Record<string, Json> {
  return Object.fromEntries(
    Object.keys(world.variables).map((id) => [id, state.variables[id] ?? null]),
  );
}
/** Each variable's id, by its display name. */
export const idsByName = memo((world: World): Record<string, string> =>
  Object.fromEntries(
    Object.entries(world.variables).map(([id, variable]) => [variableName(id, variable), id]),
  ),
);
