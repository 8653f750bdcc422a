// The values that outlast a story.
import { equal, isTable, own, type Json, type JsonTable } from '$lib/base/json';
import { itemId } from '../expression/rows';
import type { World } from '../world/types';
import type { GameState } from './game-state';

/** What a story hands on to its world's next one. */
export function keptValues(world: World, state: GameState): JsonTable {
  const kept = Object.entries(world.variables).filter(
    ([, { keep, formula }]) => keep && formula === undefined,
  );
  return Object.fromEntries(kept.map(([id]) => [id, state.variables[id] ?? null]));
}

function join(old: Json | undefined, latest: Json): Json {
  if (old === true && latest === false) return true;
  if (isTable(old) && isTable(latest)) return joinKept(old, latest);
  if (!Array.isArray(old) || !Array.isArray(latest)) return latest;
  const left = [...latest];
  const renewed = old.map((item) => {
    const id = itemId(item);
    const at = left.findIndex((other) =>
      id === undefined ? equal(item, other) : itemId(other) === id,
    );
    return at < 0 ? item : join(item, left.splice(at, 1)[0] ?? item);
  });
  return [...renewed, ...left];
}

/** What was found stays found: lists and tables join, and a switch stays on. Else the latest stands. */
export function joinKept(old: JsonTable, latest: JsonTable): JsonTable {
  const joined = Object.entries(latest).map(([id, value]) => [id, join(own(old, id), value)]);
  return { ...old, ...Object.fromEntries(joined) };
}

/** Those of a world's kept values that it still keeps, under today's ids or earlier ones. */
export function stillKept(world: World, kept: JsonTable = {}): JsonTable {
  const values = Object.entries(world.variables).flatMap(([id, { keep, formerly = [] }]) => {
    const names = [id, ...formerly.toReversed().filter((name) => !own(world.variables, name))];
    const value = keep
      ? names.map((name) => own(kept, name)).find((it) => it !== undefined)
      : undefined;
    return value === undefined ? [] : [[id, value]];
  });
  return Object.fromEntries(values) as JsonTable;
}
