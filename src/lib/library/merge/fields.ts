// A record as the flat fields that merge on their own, and back.
import { digest } from '$lib/base/digest';
import { isTable } from '$lib/base/json';
import { freeId } from '$lib/base/text';
import { listUnder } from '$lib/base/list-under';
import type { MergeShape } from './shapes';

/** By path, as JSON. A list or table has a field for each item, and one for its `Order`. */
export type Fields = Map<string, unknown>;

export interface Order {
  isList: boolean;
  keys: string[];
}

const LONGEST_KEY = 60;

export const fieldPath = (field: string): string[] => JSON.parse(field) as string[];
export const isOrder = (field: string): boolean => field.endsWith(',null]');
const orderField = (path: string[]): string => JSON.stringify([...path, null]);

/** What an item is known by: its id or name, a pair's key, or else all that it is. */
function keyOf(item: unknown): string {
  const name = isTable(item) ? (item.id ?? item.name) : Array.isArray(item) ? item[0] : item;
  return typeof name === 'string' && name.length <= LONGEST_KEY ? name : digest(name ?? item);
}

const isDivided = (path: string[], { tables }: MergeShape): boolean =>
  tables === 'all' || Boolean(tables?.includes(path.join('.')));

function itemsOf(
  value: unknown,
  path: string[],
  shape: MergeShape,
): Map<string, unknown> | undefined {
  if (isTable(value) && isDivided(path, shape))
    return new Map(Object.entries(value).filter(([, item]) => item !== undefined));
  if (!Array.isArray(value) || shape.whole?.includes(path.join('.'))) return undefined;
  const items = new Map<string, unknown>();
  for (const item of value) items.set(freeId(keyOf(item), items), item);
  return items;
}

export function toFields(record: object, shape: MergeShape): Fields {
  const fields: Fields = new Map();
  function add(path: string[], value: unknown, canDivide: boolean): void {
    const items = canDivide ? itemsOf(value, path, shape) : undefined;
    if (!items) return void fields.set(JSON.stringify(path), value);
    const isList = Array.isArray(value);
    fields.set(orderField(path), { isList, keys: [...items.keys()] } satisfies Order);
    for (const [key, item] of items) add([...path, key], item, !isList);
  }
  const { together = [] } = shape;
  const all = Object.entries(record).filter(
    ([key, value]) => value !== undefined && key !== 'clock' && key !== 'seq',
  );
  for (const [key, value] of all) if (!together.flat().includes(key)) add([key], value, true);
  for (const names of together) {
    const group = names.flatMap((name) => all.filter(([key]) => key === name));
    if (group.length) add(names.slice(0, 1), Object.fromEntries(group), false);
  }
  return fields;
}

/** The first order, with the keys that only the second has after those that they follow there. */
export function joinOrders(first: Order, second: Order): Order {
  const known = new Set(first.keys);
  const following = new Map<string | undefined, string[]>();
  let anchor: string | undefined;
  for (const key of second.keys) {
    if (known.has(key)) anchor = key;
    else listUnder(following, anchor, key);
  }
  const keys = first.keys.flatMap((key) => [key, ...(following.get(key) ?? [])]);
  return { ...first, keys: [...(following.get(undefined) ?? []), ...keys] };
}

interface Branch {
  value?: unknown;
  order?: Order;
  items?: Map<string, Branch>;
}

function valueOf({ value, order, items }: Branch, path: string[], shape: MergeShape): unknown {
  if (!order && !items) return value;
  // An item that was edited on one side outlives its deletion on the other, and so has no place.
  const keys = new Set([...(order?.keys ?? []), ...[...(items?.keys() ?? [])].sort()]);
  const entries = [...keys].flatMap((key) => {
    const item = items?.get(key);
    return item ? [[key, valueOf(item, [...path, key], shape)] as const] : [];
  });
  const isList = order?.isList ?? !isDivided(path, shape);
  return isList ? entries.map(([, item]) => item) : Object.fromEntries(entries);
}

export function fromFields(fields: Fields, shape: MergeShape): object {
  const root: Branch = {};
  for (const [field, value] of fields) {
    if (value === undefined) continue;
    let branch = root;
    for (const key of fieldPath(field).slice(0, isOrder(field) ? -1 : undefined)) {
      const items = (branch.items ??= new Map<string, Branch>());
      items.set(key, (branch = items.get(key) ?? {}));
    }
    if (isOrder(field)) branch.order = value as Order;
    else branch.value = value;
  }
  return Object.fromEntries(
    [...(root.items ?? [])].flatMap(([key, branch]) =>
      shape.together?.some(([first]) => first === key)
        ? Object.entries(branch.value as object)
        : [[key, valueOf(branch, [key], shape)]],
    ),
  );
}
