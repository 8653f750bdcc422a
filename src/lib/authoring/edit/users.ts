import type { World } from '$lib/engine/world/types';
import { partKey, refName, type PartRef } from '../parts/parts';
import type { InnerRef } from '../references/reading';
import { namingsOf, referenceFor, referencesOf, type Reference } from '../references/references';

export interface User {
  item: PartRef;
  name: string;
  uses: Reference['use'][];
}

/** The other parts that refer to a part, a field or a parameter, each once. */
export function usersOf(world: World, used: InnerRef): User[] {
  const key = partKey(used);
  const references = used.keys
    ? namingsOf(world, used).flatMap(referenceFor)
    : referencesOf(world).filter(({ from, to }) => partKey(to) === key && partKey(from) !== key);
  const users = new Map<string, User>();
  for (const { from, use } of references) {
    const user = users.get(partKey(from)) ?? { item: from, name: refName(world, from), uses: [] };
    if (!user.uses.includes(use)) user.uses.push(use);
    users.set(partKey(from), user);
  }
  return [...users.values()];
}
