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

/** Gathers the steps from one value to another. `path` is where it has got to. */
class Diff {
  readonly steps: Patch = [];
  private readonly path: string[] = [];

  values(before: Json | undefined, after: Json | undefined): void {
    if (before === after) return;
    if (after === undefined) this.steps.push({ path: [...this.path] });
    else if (Array.isArray(before) && Array.isArray(after)) this.lists(before, after);
    else if (isTable(before) && isTable(after)) this.tables(before, after);
    else this.steps.push({ path: [...this.path], value: after });
  }

  private at(key: string, before: Json | undefined, after: Json | undefined): void {
    if (before === after) return;
    this.path.push(key);
    this.values(before, after);
    this.path.pop();
  }

  private tables(before: JsonTable, after: JsonTable): void {
    for (const key of Object.keys(before)) this.at(key, before[key], own(after, key));
    for (const key of Object.keys(after))
      if (!Object.hasOwn(before, key)) this.at(key, undefined, after[key]);
  }

  private lists(before: Json[], after: Json[]): void {
    const isInPlace =
      before.length === after.length &&
      before.every((item, i) => isSameItem(item, after[i] ?? null));
    if (isInPlace) return after.forEach((item, i) => this.at(String(i), before[i], item));
    const runs = diffArrays(before, after, { comparator: isSameItem, maxEditLength: MOST_EDITS });
    if (!runs) return void this.steps.push({ path: [...this.path], value: after });
    let [from, to] = [0, 0];
    for (const { added, removed, count } of runs) {
      const [oldStart, start] = [from, to];
      if (!added) from += count;
      if (!removed) to += count;
      const items = after.slice(start, to);
      if (added || removed)
        this.steps.push({ path: [...this.path], splice: [start, from - oldStart, items] });
      else items.forEach((item, i) => this.at(String(start + i), before[oldStart + i], item));
    }
  }
}

/** The smallest record of a step: its size follows what changed, not the size of the state. */
export function diffStates(before: GameState, after: GameState): Patch {
  const diff = new Diff();
  diff.values(before as unknown as JsonTable, after as unknown as JsonTable);
  return diff.steps;
}

function endOf(target: Json | undefined, { value, splice }: PatchStep): Json | undefined {
  if (!splice) return value;
  const [start, removed, added] = splice;
  const list = Array.isArray(target) ? target : [];
  return list.slice(0, start).concat(added, list.slice(start + removed));
}

function put(table: JsonTable, key: string, value: Json | undefined): void {
  if (value === undefined) Reflect.deleteProperty(table, key);
  else if (key !== '__proto__') table[key] = value;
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
    if (!Array.isArray(parent)) put(parent, key, apply(own(parent, key), step, level + 1));
    else if ((+key) in parent) parent[+key] = apply(parent[+key], step, level + 1) ?? null;
    else parent.splice(+key, 1, apply(undefined, step, level + 1) ?? null);
    return parent;
  };
  return patch.reduce<unknown>((at, step) => apply(at as Json, step, 0), state) as GameState;
}
