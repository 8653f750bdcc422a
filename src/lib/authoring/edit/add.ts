import { LIMITS } from '$lib/base/limits';
import type { World } from '$lib/engine/world/types';
import { idFor, itemsOf, withItems, type Item, type Items, type Kind } from './items';
import { newVariable } from './variables';
import { PARTS } from '../parts/table';

const BLANKS: { [K in Kind]: Omit<Items[K], 'id'> } = {
  opening: { text: '' },
  entry: { text: '' },
  member: { name: '' },
  group: {},
  variable: newVariable('number'),
  behavior: { when: 'turn', then: [] },
  action: {},
  question: { type: 'choice' },
};
const MOST: Partial<Record<Kind, number>> = {
  entry: LIMITS.entries,
  variable: LIMITS.variables,
  behavior: LIMITS.behaviors,
};

/** Adds an item with an id made from its name. Throws past the world's limit. */
export function addItem(
  world: World,
  kind: Kind,
  name: string,
  fields: object = BLANKS[kind],
): { world: World; id: string } {
  const items = itemsOf(world, kind);
  if (items.length >= (MOST[kind] ?? Infinity))
    throw new Error(
      `A world can have ${MOST[kind]?.toLocaleString('en')} ${PARTS[kind].path[0]} at most.`,
    );
  const id = idFor(world, kind, name);
  // The id and the name come first in a file, and replace those of an item being copied.
  const item = Object.assign({ id, name }, fields, { id, name }) as Item;
  return { world: withItems(world, kind, [...items, item]), id };
}
