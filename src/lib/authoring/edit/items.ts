import { own, without, type JsonTable } from '$lib/base/json';
import { BUILT_IN_MACROS } from '$lib/engine/macros/built-in';
import { NARRATOR } from '$lib/engine/state/cast';
import { BUILT_IN_NAMES } from '$lib/engine/state/scope';
import { findTarget, variableName } from '$lib/engine/state/targets';
import { freeId, slug } from '$lib/base/text';
import { id as idSchema } from '$lib/engine/world/schema/parts';
import type { World } from '$lib/engine/world/types';
import type { Pairs } from '../parts/homes';
import { PARTS, type PartData, type PartKind } from '../parts/table';
import { moved } from './fields';
import { collectFrom } from '../references/mentions';

/** The parts that have a form of their own. */
export const ITEM_KINDS = [
  'opening',
  'entry',
  'member',
  'group',
  'variable',
  'behavior',
  'action',
  'question',
] as const satisfies PartKind[];
export type Kind = (typeof ITEM_KINDS)[number];

/** A variable carries its id here, like the others. */
export type Items = { [K in Kind]: PartData[K] & { id: string } };
export type Item = Items[Kind];

export const isKind = (kind: string): kind is Kind => ITEM_KINDS.includes(kind as Kind);

export function itemsOf<K extends Kind>(world: World, kind: K): Items[K][] {
  const home = PARTS[kind];
  return home
    .read(world as unknown as JsonTable)
    .map((pair) =>
      home.form === 'table' ? { ...(pair[1] as object), id: pair[0] } : pair[1],
    ) as Items[K][];
}

export function withItems<K extends Kind>(world: World, kind: K, items: Items[K][]): World {
  const home = PARTS[kind];
  const pairs = items.map((item: Item) => [
    item.id,
    home.form === 'table' ? without<unknown>({ ...item }, 'id') : item,
  ]);
  return home.write(world as unknown as JsonTable, pairs as Pairs) as unknown as World;
}

export function findItem<K extends Kind>(world: World, kind: K, id: string): Items[K] | undefined {
  return itemsOf(world, kind).find((item) => item.id === id);
}

export function itemName({ id, name }: { id: string; name?: string }): string {
  return name?.trim() || variableName(id);
}

/** Puts any number of items in one's place. Of two with one id, it takes the first. */
export function replaceItem<K extends Kind>(
  world: World,
  kind: K,
  id: string,
  ...others: Items[K][]
): World {
  const items = itemsOf(world, kind);
  const at = items.findIndex((item) => item.id === id);
  return at < 0 ? world : withItems(world, kind, items.toSpliced(at, 1, ...others));
}

export function moveItem(world: World, kind: Kind, id: string, past: string): World {
  const items = itemsOf(world, kind);
  const [from = -1, to = -1] = [id, past].map((each) => items.findIndex((i) => i.id === each));
  return from < 0 || to < 0 ? world : withItems(world, kind, moved(items, from, to));
}

/** Why an item cannot take an id, if it cannot. `self` is its id now. */
export function idFault(world: World, kind: Kind, id: string, self?: string): string | undefined {
  if (id === self) return undefined;
  const fault = idSchema.safeParse(id).error?.issues[0]?.message;
  if (fault) return `${fault}.`;
  if (!/^[\p{L}\p{M}\p{N}_-]+$/u.test(id)) return 'Use only letters, digits, - and _ in an id.';
  if (kind === 'member' && id === NARRATOR) return `“${id}” is a built-in name.`;
  const renamed =
    kind === 'member' && world.cast?.find((it) => it.id !== self && it.formerly?.includes(id));
  if (renamed) return `Stories still keep what ${renamed.name} witnessed under “${id}”.`;
  const isVariable = kind === 'variable';
  const heir =
    isVariable && itemsOf(world, kind).find((v) => v.id !== self && v.formerly?.includes(id));
  if (heir) return `Stories still keep the value of ${itemName(heir)} under “${id}”.`;
  const other = isVariable ? findTarget(world, id)?.id : findItem(world, kind, id)?.id;
  if (other !== undefined && other !== self) return `Another ${kind} already goes by “${id}”.`;
  const isBuiltIn =
    BUILT_IN_NAMES.includes(id) || id === 'it' || own(BUILT_IN_MACROS, id.toLowerCase());
  if (!isVariable) return undefined;
  if (isBuiltIn) return `“${id}” is a built-in name.`;
  const isLocal = collectFrom(world).effects.some(
    ({ effect }) => 'let' in effect && Object.hasOwn(effect.let, id),
  );
  return isLocal ? `An effect already gives the name “${id}” to a value of its own.` : undefined;
}

/** A readable, free id. A variable's has no hyphen, so that an expression can name it bare. */
export function idFor(world: World, kind: Kind, name: string, self?: string): string {
  const joint = kind === 'variable' ? '_' : '-';
  const taken = { has: (id: string) => idFault(world, kind, id, self) !== undefined };
  return freeId(slug(name, joint) || kind, taken, joint);
}
