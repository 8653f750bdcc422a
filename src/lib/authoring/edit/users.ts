import { partKey, refName, type PartRef } from '../parts/parts';
import { referencesOf, type Reference } from '../lint/references';
import type { World } from '$lib/engine/world/types';

export interface User {
  item: PartRef;
  name: string;
  uses: Reference['use'][];
}

/** The other items that refer to one, each once. */
export function usersOf(world: World, used: PartRef): User[] {
  const users = new Map<string, User>();
  for (const { from, to, use } of referencesOf(world)) {
    if (to.id !== used.id || to.kind !== used.kind || partKey(from) === partKey(used)) continue;
    const user = users.get(partKey(from)) ?? { item: from, name: refName(world, from), uses: [] };
    if (!user.uses.includes(use)) user.uses.push(use);
    users.set(partKey(from), user);
  }
  return [...users.values()];
}
