import { freeId } from '$lib/base/text';
import { NARRATOR } from '../state/cast';
import { sourceKey, type AddOn, type AddOnSources } from '../world/joined';
import type { AddOnUse, World } from '../world/types';

/** What a world and a story ask for, and the worlds that those are. */
export interface Joining {
  sources: AddOnSources;
  /** The story's own. */
  uses?: AddOnUse[];
  /** The host's id in the library, so that an add-on cannot bring the host in again. */
  hostId?: string;
}

export type ListedAddOn = Omit<AddOn, 'standing' | 'clashes'>;

/** Each add-on once: the world's and then the story's, and each after those that it brings. */
export function listAddOns(host: World, { sources, uses = [], hostId }: Joining): ListedAddOn[] {
  const chosen = [...(host.addOns ?? []), ...uses];
  const listed: ListedAddOn[] = [];
  const seen = new Set([hostId]);
  const keys = new Set([NARRATOR]);

  function visit(given: AddOnUse, cameWith: AddOn['cameWith']): void {
    const source = sources.get(sourceKey(given));
    const identity = source?.id ?? sourceKey(given);
    if (given.adjusts || seen.has(identity)) return;
    const key = freeId(given.id, keys);
    seen.add(identity);
    keys.add(key);
    const use = chosen
      .filter((it) => (it.adjusts ? it.id === key : sourceKey(it) === sourceKey(given)))
      .reduce(
        (known, { enabled, adjusts, share = [] }) => ({
          ...known,
          enabled: enabled ?? (adjusts ? known.enabled : undefined),
          share: [...new Set([...(known.share ?? []), ...share])],
        }),
        given,
      );
    const name = source?.world.name ?? use.name ?? use.id;
    if (use.enabled !== false)
      for (const inner of source?.world.addOns ?? []) visit(inner, { key, name });
    listed.push({ key, name, use, source, cameWith });
  }

  for (const use of host.addOns ?? []) visit(use, 'world');
  for (const use of uses) visit(use, 'story');
  return listed;
}
