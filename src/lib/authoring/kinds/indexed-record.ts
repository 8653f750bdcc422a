import { own } from '$lib/base/json';
import type { World } from '$lib/engine/world/types';

const INDEXING = /([\p{L}\p{N}_]+)\[\s*param\.([\p{L}\p{N}_]+)\s*\]/gu;

/** The record whose fields a parameter picks among, as `stat` does in `stats[param.stat]`. */
export function indexedRecord(world: World, actionId: string, param: string): string | undefined {
  const action = world.actions?.find(({ id }) => id === actionId);
  if (!own(action?.params ?? {}, param)) return undefined;
  return [...JSON.stringify(action).matchAll(INDEXING)].find(
    ([, id = '', key]) => key === param && own(world.variables, id)?.fields,
  )?.[1];
}
