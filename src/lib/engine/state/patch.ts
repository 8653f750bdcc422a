import { diffArrays } from 'diff';
import { equal, isContainer, isTable, own, type Json, type JsonTable } from '$lib/base/json';
import { itemId } from '../expression/rows';
import type { GameState } from './game-state';

/** At a path: a new value, items spliced into a list, or, with neither, a removed key. */
export interface PatchStep {
  path: string[];
  value?: Json;
  splice?: [start: number, removed: number, added: Json[]];
}
export type Patch = PatchStep[];

const MOST_EDITS = 200;

/** The same row, even if its fields have changed. */
function isSameItem(a: Json, b: Json): boolean {
  if (a === b) return true;
  const id = isTable(a) && isTable(b) ? itemId(a) : undefined;
  return id === undefined ? equal(a, b) : id === itemId(b);
}

function diffLists(before: Json[], after: Json[], path: string[]): Patch {
  const runs = diffArrays(before, after, { comparator: isSameItem, maxEditLength: MOST_EDITS });
  if (!runs) return [{ path, value: after }];
  let [from, to] = [0, 0];
  return runs.flatMap(({ added, removed, count }): Patch => {
    const [oldStart, start] = [from, to];
    if (!added) from += count;
    if (!removed) to += count;
    const items = after.slice(start, to);
    if (added || removed) return [{ path, splice: [start, from - oldStart, items] }];
    return items.flatMap((item, i) =>
      item === before[oldStart + i]
        ? []
        : diffValues(before[oldStart + i], item, [...path, String(start + i)]),
    );
  });
}

function diffValues(before: Json | undefined, after: Json | undefined, path: string[]): Patch {
  if (before === after) return [];
  if (after === undefined) return [{ path }];
  if (Array.isArray(before) && Array.isArray(after)) return diffLists(before, after, path);
  if (!isTable(before) || !isTable(after)) return [{ path, value: after }];
  return [...new Set([...Object.keys(before), ...Object.keys(after)])].flatMap((key) =>
    own(before, key) === own(after, key)
      ? []
      : diffValues(own(before, key), own(after, key), [...path, key]),
  );
}

/** The smallest record of a step: its size follows what changed, not the size of the state. */
export function diffStates(before: GameState, after: GameState): Patch {
  return diffValues(before as unknown as JsonTable, after as unknown as JsonTable, []);
}

function endOf(target: Json | undefined, { value, splice }: PatchStep): Json | undefined {
  if (!splice) return value;
  const [start, removed, added] = splice;
  const list = Array.isArray(target) ? target : [];
  return list.slice(0, start).concat(added, list.slice(start + removed));
}

function put(table: JsonTable, key: string, value: Json | undefined): void {
  if (value === undefined) Reflect.deleteProperty(table, key);
  // A patch can come from a file, and assigning to `__proto__` would set the prototype.
  else
    Object.defineProperty(table, key, {
      value,
      enumerable: true,
      writable: true,
      configurable: true,
    });
}

type Container = Json[] | JsonTable;

/** Leaves `state` as it is. Each list or table on the way is copied once, however many steps pass. */
export function applyPatch(state: GameState, patch: Patch): GameState {
  const copies = new Set<Container>();
  const writable = (target: Json | undefined): Container => {
    if (isContainer(target) && copies.has(target)) return target;
    const copy = Array.isArray(target) ? [...target] : { ...(isTable(target) && target) };
    copies.add(copy);
    return copy;
  };
  const apply = (target: Json | undefined, step: PatchStep, level: number): Json | undefined => {
    const key = step.path[level];
    if (key === undefined) return endOf(target, step);
    const parent = writable(target);
    if (Array.isArray(parent)) parent.splice(+key, 1, apply(parent[+key], step, level + 1) ?? null);
    else put(parent, key, apply(own(parent, key), step, level + 1));
    return parent;
  };
  return patch.reduce<unknown>((at, step) => apply(at as Json, step, 0), state) as GameState;
}
