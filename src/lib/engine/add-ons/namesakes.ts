import { fold } from '$lib/base/text';
import type { Member, World } from '../world/types';

/** An add-on whose members are told from those of `cast` who have their names: "Ann", "Ann 2". */
export function withOwnNames(part: World, cast: Member[]): World {
  const there = new Set(cast.map(({ name }) => fold(name)));
  const taken = new Set([...there, ...(part.cast ?? []).map(({ name }) => fold(name))]);
  const newNames = new Map<string, string>();
  for (const { id, name } of part.cast ?? []) {
    // One with the same id is shared, and so is the same person.
    if (!there.has(fold(name)) || cast.some((other) => other.id === id)) continue;
    let count = 2;
    while (taken.has(fold(`${name} ${count}`))) count++;
    taken.add(fold(`${name} ${count}`));
    newNames.set(name, `${name} ${count}`);
  }
  if (!newNames.size) return part;
  const renamed = <Item extends { name?: string }>(item: Item): Item => ({
    ...item,
    name: newNames.get(item.name ?? '') ?? item.name,
  });
  return { ...part, cast: part.cast?.map(renamed), portraits: part.portraits?.map(renamed) };
}
