import { fold, freeId } from '$lib/base/text';
import type { Member, World } from '../world/types';

/** A name that is not among the folded ones that are `taken`, and now is: "Ann", then "Ann 2". */
export function claimName(name: string, taken: Set<string>): string {
  const free = freeId(name, { has: (each) => taken.has(fold(each)) }, ' ');
  taken.add(fold(free));
  return free;
}

/** An add-on whose members are told from those of `cast` who have their names. */
export function withOwnNames(part: World, cast: Member[]): World {
  const taken = new Set(cast.map(({ name }) => fold(name)));
  // One with the same id is shared, and so is the same person.
  const newcomers = (part.cast ?? []).filter(({ id }) => !cast.some((other) => other.id === id));
  const names = new Map(newcomers.map(({ name }) => [name, claimName(name, taken)]));
  if ([...names].every(([old, name]) => old === name)) return part;
  const renamed = <Item extends { name?: string }>(item: Item): Item => ({
    ...item,
    name: names.get(item.name ?? '') ?? item.name,
  });
  return { ...part, cast: part.cast?.map(renamed), portraits: part.portraits?.map(renamed) };
}
