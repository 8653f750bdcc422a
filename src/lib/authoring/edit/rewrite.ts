// Many small changes to a world at once. What does not change stays the same object.
import { isContainer } from '$lib/base/json';
import { listUnder } from '$lib/base/list-under';
import type { ProblemPath } from '$lib/engine/world/problem';
import type { World } from '$lib/engine/world/types';
import type { TextSpan } from '../references/reading';

export type Rewrite =
  | (TextSpan & { text: string })
  /** Giving back undefined removes the field or the item. */
  | { path: ProblemPath; isKey?: undefined; edit(old: unknown): unknown };

function spliced(old: unknown, rewrites: Rewrite[]): unknown {
  const splices = new Map(
    rewrites.flatMap((it) => ('text' in it ? [[it.start, it] as const] : [])),
  );
  const text = [...splices.values()]
    .sort((a, b) => b.start - a.start)
    .reduce(
      (all, { start, end, text }) => String(all).slice(0, start) + text + String(all).slice(end),
      old,
    );
  return rewrites.reduce((value, it) => ('edit' in it ? it.edit(value) : value), text);
}

function apply(value: unknown, rewrites: Rewrite[], depth: number): unknown {
  const byKey = new Map<string, Rewrite[]>();
  for (const rewrite of rewrites.filter(({ path }) => path.length > depth)) {
    const key = String(rewrite.path[depth]);
    listUnder(byKey, key, rewrite);
  }
  const here = rewrites.filter(({ path, isKey }) => path.length === depth && !isKey);
  if (!byKey.size) return spliced(value, here);

  const children = new Map<string, unknown>(isContainer(value) ? Object.entries(value) : []);
  const pairs = [...new Set([...children.keys(), ...byKey.keys()])].flatMap((key) => {
    const inside = byKey.get(key);
    if (!inside) return [[key, children.get(key)]];
    const next = apply(children.get(key), inside, depth + 1);
    const ofKey = inside.filter(({ path, isKey }) => isKey && path.length === depth + 1);
    return next === undefined ? [] : [[spliced(key, ofKey), next]];
  });
  return spliced(
    Array.isArray(value) ? pairs.map(([, item]) => item) : Object.fromEntries(pairs),
    here,
  );
}

/** Every path and stretch is of the world as given. */
export function rewritten(world: World, rewrites: Rewrite[]): World {
  return apply(world, rewrites, 0) as World;
}

export const removal = (path: ProblemPath): Rewrite => ({ path, edit: () => undefined });
