import { equal, isContainer, isTable, own, without, type Json, type JsonTable } from '../json';
import type { GameState } from './game-state';

/** At a path: a new value, items spliced into a list, or, with neither, a removed key. */
export interface PatchStep {
  path: string[];
  value?: Json;
  splice?: [start: number, removed: number, added: Json[]];
}
export type Patch = PatchStep[];

function diffLists(before: Json[], after: Json[], path: string[]): Patch {
  if (before.length === after.length) {
    return after.flatMap((item, i) => diffValues(before[i], item, [...path, String(i)]));
  }
  const shortest = Math.min(before.length, after.length);
  let start = 0;
  while (start < shortest && equal(before[start], after[start])) start++;
  let kept = 0;
  while (kept < shortest - start && equal(before.at(-1 - kept), after.at(-1 - kept))) kept++;
  const added = after.slice(start, after.length - kept);
  return [{ path, splice: [start, before.length - kept - start, added] }];
}

function diffValues(before: Json | undefined, after: Json | undefined, path: string[]): Patch {
  if (before === after) return [];
  if (after === undefined) return [{ path }];
  if (Array.isArray(before) && Array.isArray(after)) return diffLists(before, after, path);
  if (!isTable(before) || !isTable(after)) return [{ path, value: after }];
  return [...new Set([...Object.keys(before), ...Object.keys(after)])].flatMap((key) =>
    diffValues(own(before, key), own(after, key), [...path, key]),
  );
}

/** The smallest record of a step: its size follows what changed, not the size of the state. */
export function diffStates(before: GameState, after: GameState): Patch {
  return diffValues(before as unknown as JsonTable, after as unknown as JsonTable, []);
}

function applyStep(target: Json | undefined, step: PatchStep, level: number): Json | undefined {
  const key = step.path[level];
  if (key === undefined) {
    if (!step.splice) return step.value;
    const [start, removed, added] = step.splice;
    const list = Array.isArray(target) ? target : [];
    return list.slice(0, start).concat(added, list.slice(start + removed));
  }
  const parent = isContainer(target) ? target : {};
  if (Array.isArray(parent)) {
    return parent.toSpliced(+key, 1, applyStep(parent[+key], step, level + 1) ?? null);
  }
  const value = applyStep(own(parent, key), step, level + 1);
  return value === undefined ? without(parent, key) : { ...parent, [key]: value };
}

export function applyPatch(state: GameState, patch: Patch): GameState {
  return patch.reduce<unknown>((at, step) => applyStep(at as Json, step, 0), state) as GameState;
}
