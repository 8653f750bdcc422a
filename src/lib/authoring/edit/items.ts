import { own } from '$lib/base/json';
import { BUILT_IN_MACROS } from '$lib/engine/macros/built-in';
import { BUILT_IN_NAMES } from '$lib/engine/state/scope';
import { findTarget, variableName } from '$lib/engine/state/targets';
import { freeId, slug } from '$lib/base/text';
import { id as idSchema } from '$lib/engine/world/schema/parts';
import type {
  Action,
  Behavior,
  Entry,
  Group,
  Opening,
  Variable,
  World,
} from '$lib/engine/world/types';
import { moved, unlessEmpty, patched } from './fields';

/** The items that have a form of their own. A variable carries its id here, like the others. */
export interface Items {
  opening: Opening;
  entry: Entry;
  group: Group;
  variable: Variable & { id: string };
  behavior: Behavior;
  action: Action;
}
export type Kind = keyof Items;
export type Item = Items[Kind];

export const PARTS = {
  opening: 'openings',
  entry: 'entries',
  group: 'groups',
  variable: 'variables',
  behavior: 'behaviors',
  action: 'actions',
} as const;

export const isKind = (kind: string): kind is Kind => Object.hasOwn(PARTS, kind);

export function itemsOf<K extends Kind>(world: World, kind: K): Items[K][] {
  const part = world[PARTS[kind]] ?? [];
  const items = Array.isArray(part) ? part : Object.entries(part).map(([id, v]) => ({ ...v, id }));
  return items as Items[K][];
}

export function withItems<K extends Kind>(world: World, kind: K, items: Items[K][]): World {
  if (kind === 'variable') {
    const pairs = (items as Items['variable'][]).map(({ id, ...variable }) => [id, variable]);
    return { ...world, variables: Object.fromEntries(pairs) };
  }
  const isOptional = kind === 'group' || kind === 'action';
  return patched(world, { [PARTS[kind]]: isOptional ? unlessEmpty(items) : items });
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
  const other = kind === 'variable' ? findTarget(world, id)?.id : findItem(world, kind, id)?.id;
  if (other !== undefined && other !== self) return `Another ${kind} already goes by “${id}”.`;
  if (kind !== 'variable') return undefined;
  if (BUILT_IN_NAMES.includes(id) || own(BUILT_IN_MACROS, id.toLowerCase()))
    return `“${id}” is a built-in name.`;
  const heir = itemsOf(world, 'variable').find((v) => v.id !== self && v.formerly?.includes(id));
  return heir && `Stories still keep the value of ${itemName(heir)} under “${id}”.`;
}

/** A readable, free id. A variable's has no hyphen, so that an expression can name it bare. */
export function idFor(world: World, kind: Kind, name: string, self?: string): string {
  const joint = kind === 'variable' ? '_' : '-';
  const taken = { has: (id: string) => idFault(world, kind, id, self) !== undefined };
  return freeId(slug(name, joint) || kind, taken, joint);
}
