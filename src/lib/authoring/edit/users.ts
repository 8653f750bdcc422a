import { itemKey, itemName, type ItemRef } from '../lint/items';
import { referencesOf, type Reference } from '../lint/references';
import type { World } from '$lib/engine/world/types';

export interface User {
  item: ItemRef;
  name: string;
  uses: Reference['use'][];
}

/** The other items that refer to one, each once. */
export function usersOf(world: World, used: ItemRef): User[] {
  const users = new Map<string, User>();
  for (const { from, to, use } of referencesOf(world)) {
    if (to.id !== used.id || to.kind !== used.kind || itemKey(from) === itemKey(used)) continue;
    const user = users.get(itemKey(from)) ?? { item: from, name: itemName(world, from), uses: [] };
    if (!user.uses.includes(use)) user.uses.push(use);
    users.set(itemKey(from), user);
  }
  return [...users.values()];
}
