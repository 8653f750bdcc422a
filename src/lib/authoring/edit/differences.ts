import { equal } from '$lib/base/json';
import type { World } from '$lib/engine/world/types';
import { itemName, itemsOf, PARTS, type Item, type Kind } from './items';

function itemDifferences(from: World, to: World, kind: Kind): string[] {
  const before = new Map(itemsOf(from, kind).map((item) => [item.id, item]));
  const line = (verb: string, item: Item): string => `${verb} the ${kind} “${itemName(item)}”`;
  const lines = itemsOf(to, kind).flatMap((item) => {
    const old = before.get(item.id);
    before.delete(item.id);
    return equal(old, item) ? [] : line(old ? 'Changes' : 'Adds', item);
  });
  return [...lines, ...[...before.values()].map((item) => line('Removes', item))];
}

/** What going from one world to another does, a line for each item or other part. */
export function differences(from: World, to: World): string[] {
  const itemised: string[] = Object.values(PARTS);
  const parts = (Object.keys({ ...from, ...to }) as (keyof World)[]).filter(
    (part) => !itemised.includes(part) && !equal(from[part], to[part]),
  );
  return [
    ...(Object.keys(PARTS) as Kind[]).flatMap((kind) => itemDifferences(from, to, kind)),
    ...parts.map((part) => `Changes the world’s ${part}`),
  ];
}
