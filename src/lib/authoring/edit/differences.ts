import { equal, isTable } from '$lib/base/json';
import type { World } from '$lib/engine/world/types';
import { changesBetween } from '../parts/changes';
import { DETAILS, isSingle } from '../parts/table';
import { itemName } from './items';

/** What going from one world to another does, a line for each part. */
export function differences(from: World, to: World): string[] {
  const details = (DETAILS as (keyof World)[]).filter((key) => !equal(from[key], to[key]));
  const lines = changesBetween(from, to).flatMap(({ kind, id, before, after }) => {
    if (kind === 'world') return [];
    if (isSingle(kind)) return `Changes the world’s ${kind}`;
    const verb = before === undefined ? 'Adds' : after === undefined ? 'Removes' : 'Changes';
    const data = after ?? before;
    const name = isTable(data) ? itemName({ id, name: String(data.name ?? '') }) : id;
    return `${verb} the ${kind} “${name}”`;
  });
  return [...lines, ...details.map((key) => `Changes the world’s ${key}`)];
}
