import { looseName } from '$lib/engine/expression/rows';
import type { Field, Script, World } from '$lib/engine/world/types';
import { partsOfKind } from '../parts/parts';
import { collectFrom } from '../references/mentions';
import { namesReadIn } from '../references/read-world';
import type { Naming } from '../references/reading';
import { namingsOf } from '../references/references';
import { patched, dropIfEmpty } from './fields';
import { findItem, replaceItem, type Items, type Kind } from './items';
import { rewritten, type Rewrite } from './rewrite';
import { inExpression } from './spelling';

export const respelt = (naming: Naming, id: string): Rewrite => ({
  ...naming,
  text: naming.isBare ? inExpression(id) : id,
});

/** Stories find their values under these. */
export function formerIds(
  { formerly = [] }: Pick<Field, 'formerly'>,
  from: string,
  to: string,
): string[] | undefined {
  return dropIfEmpty([...new Set([...formerly, from])].filter((id) => id !== to));
}

function namingsToFollow(world: World, kind: Kind, id: string): Naming[] {
  // While another item has the old id, what refers to it still means something.
  if (partsOfKind(world, kind).filter((part) => part.id === id).length > 1) return [];
  // An instruction takes its behavior's id unless it has its own, which a rename leaves alone.
  const isOwnId = collectFrom(world).effects.some(
    ({ effect }) => 'instruct' in effect && effect.id === id,
  );
  return namingsOf(world, { kind, id }).filter(
    ({ path }) => !isOwnId || path.at(-1) !== 'removeInstruction',
  );
}

/** Gives an item a new name and id, and rewrites all that refers to it. */
export function renameItem(
  world: World,
  kind: Kind,
  from: string,
  to: { id: string; name: string },
): World {
  const next = rewritten(
    world,
    namingsToFollow(world, kind, from).map((it) => respelt(it, to.id)),
  );
  const item = findItem(next, kind, from);
  if (!item) return world;
  const history = (kind === 'variable' || kind === 'member') && {
    formerly: formerIds(item as Items['variable' | 'member'], from, to.id),
  };
  return replaceItem(next, kind, from, patched(item, { ...to, ...history }));
}

/** A script that was played before some renames, with today's ids in place of the former ones. */
export function withPresentIds(world: World, script: Script): Script {
  const holder = { ...world, entries: [], tests: [script] };
  const textAt = ({ path, isKey, start, end }: Naming): string =>
    String(
      isKey ? path.at(-1) : path.reduce<unknown>((at, key) => Reflect.get(Object(at), key), holder),
    ).slice(start, end);
  const stale = namesReadIn(holder).namings.flatMap((naming) => {
    const { kind, id, keys = [] } = naming.to;
    if (naming.mention.part.kind !== 'test' || kind !== 'variable') return [];
    const field = keys.reduce<Field | undefined>(
      (at, key) => (at?.rows ?? at?.fields)?.[key],
      world.variables[id],
    );
    const written = looseName(textAt(naming));
    return field?.formerly?.some((old) => looseName(old) === written)
      ? respelt(naming, keys.at(-1) ?? id)
      : [];
  });
  return rewritten(holder, stale).tests?.[0] ?? script;
}
