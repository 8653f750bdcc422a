import { sourceKey, type AddOnSource, type AddOnSources } from '$lib/engine/world/joined';
import type { AddOnUse } from '$lib/engine/world/types';
import { isKit, loadKit } from './kits';

/** The worlds that these uses name, and those that they name in turn. `find` looks for any but a kit. */
export async function gatherSources(
  uses: AddOnUse[],
  find: (use: AddOnUse) => Promise<AddOnSource | undefined> | AddOnSource | undefined,
): Promise<AddOnSources> {
  const sources = new Map<string, AddOnSource>();
  const waiting = [...uses];
  for (const use of waiting) {
    const key = sourceKey(use);
    if (use.adjusts || sources.has(key) || isKit(key)) continue;
    const source = await find(use);
    if (!source) continue;
    sources.set(key, source);
    waiting.push(...(source.world.addOns ?? []));
  }
  // Kits come last: a watched reading of the library loses track of what follows a download.
  for (const key of waiting.map(sourceKey).filter(isKit)) sources.set(key, await loadKit(key));
  return sources;
}
