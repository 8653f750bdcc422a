import { isContainer, type Json } from '$lib/base/json';
import type { World } from '$lib/engine/world/types';

export interface Rewriter {
  /** `field` is the key that holds the text, or undefined inside a creator's own data. */
  text(text: string, field: string | undefined): string;
  /** A key of a table of values by variable. */
  target?(written: string): string;
}

const UNTOUCHED = new Set(['extra', 'ui', 'code', 'formerly', 'id', 'start']);
const BY_VARIABLE = new Set(['set', 'tracked']);
/** Their keys are the creator's own, so they are not fields. */
const DATA = new Set([...BY_VARIABLE, 'value', 'pick', 'params', 'faces']);

function rewrite(value: Json, field: string | undefined, rewriter: Rewriter): Json {
  if (typeof value === 'string') return rewriter.text(value, field);
  if (!isContainer(value)) return value;
  const isList = Array.isArray(value);
  const isData =
    field === undefined || DATA.has(field) || (field === 'pictures' && !isList && !('id' in value));
  let hasChanged = false;
  const pairs = Object.entries(value).map(([key, item]): [string, Json] => {
    const name = isList ? field : field === 'variables' ? '' : key;
    const isKept = !isData && UNTOUCHED.has(name ?? '');
    const next = isKept ? item : rewrite(item, isData ? undefined : name, rewriter);
    const nextKey = BY_VARIABLE.has(field ?? '') ? (rewriter.target?.(key) ?? key) : key;
    hasChanged ||= next !== item || nextKey !== key;
    return [nextKey, next];
  });
  // What did not change stays the same object, so that work cached for it still serves.
  if (!hasChanged) return value;
  return isList ? pairs.map(([, item]) => item) : Object.fromEntries(pairs);
}

/** Passes every text in a world through a rewriter, but for its code and other programs' fields. */
export function rewriteWorld(world: World, rewriter: Rewriter): World {
  return rewrite(world as unknown as Json, '', rewriter) as unknown as World;
}
