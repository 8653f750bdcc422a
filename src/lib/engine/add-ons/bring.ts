import { memo } from '$lib/base/memo';
import { isCharacter } from '../state/cast';
import { inertRewrites, type AddOnSource } from '../world/joined';
import type { World } from '../world/types';
import { withOwnCast } from './card';
import { withOwnIds } from './own-ids';
import { inOwnWords } from './own-words';

function prepare({ world, runsCode }: AddOnSource, key: string): World {
  const isCard = isCharacter(world);
  const cast = isCard ? withOwnCast(world, key) : world;
  const part = withOwnIds(inOwnWords(cast, key, isCard || Boolean(world.character)), key);
  if (runsCode) return part;
  for (const rewrite of part.rewrites ?? []) inertRewrites.add(rewrite);
  return { ...part, behaviors: part.behaviors.map(({ code, ...behavior }) => behavior) };
}

const prepared = memo<World, Map<string, World>>(() => new Map());

/** An add-on as it joins: a world whose parts can stand beside any other's. */
export function broughtBy(source: AddOnSource, key: string): World {
  const [known, variant] = [prepared(source.world), `${Boolean(source.runsCode)} ${key}`];
  const part = known.get(variant) ?? prepare(source, key);
  known.set(variant, part);
  return part;
}
