// A world seen as small items, each with a kind and an id: the unit of an edit and of a review.
import { equal, own, type Json, type JsonTable } from '$lib/base/json';
import { freeId } from '$lib/base/text';
import type { World } from '$lib/engine/world/types';

export type Items = Map<string, Json>;

interface Part {
  /** Its kind has one item, whose id is `ONLY`. */
  isSingle?: true;
  read(world: JsonTable): Items;
  /** The top-level fields that hold these items. Undefined removes one. */
  write(items: Items, world: JsonTable): Record<string, Json | undefined>;
}

export const ONLY = '';
const ALWAYS_PRESENT = ['openings', 'entries', 'behaviors'];
export const DETAILS = [
  ...['name', 'description', 'author', 'language', 'tags'],
  ...['cover', 'character', 'settings', 'extra'],
];

const tableOf = (value: Json | undefined): JsonTable => (value ?? {}) as JsonTable;
const only = (value: Json | undefined): Items =>
  new Map(value === undefined ? [] : [[ONLY, value]]);

function list(
  key: string,
  idOf: (item: JsonTable, i: number) => Json | undefined = (item) => item.id,
): Part {
  return {
    read(world) {
      const items: Items = new Map();
      // A repeated id is for lint to report. Here it must only not hide an item.
      for (const [i, item] of ((world[key] ?? []) as JsonTable[]).entries())
        items.set(freeId(String(idOf(item, i)), items, ' #'), item);
      return items;
    },
    write: (items) => ({
      [key]: items.size || ALWAYS_PRESENT.includes(key) ? [...items.values()] : undefined,
    }),
  };
}

function single(key: string): Part {
  return {
    isSingle: true,
    read: (world) => only(world[key]),
    write: (items) => ({ [key]: items.get(ONLY) }),
  };
}

const PARTS = {
  world: {
    isSingle: true,
    read: (world) =>
      only(Object.fromEntries(Object.entries(world).filter(([key]) => DETAILS.includes(key)))),
    write: (items) =>
      Object.fromEntries(DETAILS.map((key) => [key, own(tableOf(items.get(ONLY)), key)])),
  },
  opening: list('openings'),
  entry: list('entries'),
  group: list('groups'),
  variable: {
    read: (world) => new Map(Object.entries(tableOf(world.variables))),
    write: (items) => ({ variables: Object.fromEntries(items) }),
  },
  behavior: list('behaviors'),
  action: list('actions'),
  widget: list('widgets'),
  theme: single('theme'),
  background: list('backgrounds'),
  portrait: list('portraits'),
  picture: list('pictures'),
  audio: single('audio'),
  ui: {
    isSingle: true,
    read(world) {
      const { files, ...options } = tableOf(world.ui);
      return only(Object.keys(options).length ? options : undefined);
    },
    write(items, world) {
      const { files } = tableOf(world.ui);
      return {
        ui: files || items.size ? { ...tableOf(items.get(ONLY)), files: files ?? {} } : undefined,
      };
    },
  },
  file: {
    read: (world) => new Map(Object.entries(tableOf(tableOf(world.ui).files))),
    write: (items, world) => ({
      ui: items.size ? { ...tableOf(world.ui), files: Object.fromEntries(items) } : undefined,
    }),
  },
  test: list('tests', (test, i) => test.name ?? `Test ${i + 1}`),
} satisfies Record<string, Part>;

export type Kind = keyof typeof PARTS;
export const KINDS = Object.keys(PARTS) as [Kind, ...Kind[]];

export interface Address {
  kind: Kind;
  id: string;
}

/** With no `before` it adds an item, and with no `after` it removes one. */
export interface Change extends Address {
  before?: Json;
  after?: Json;
}

export const isSingle = (kind: Kind): boolean => 'isSingle' in PARTS[kind];
export const sayAddress = ({ kind, id }: Address): string => (id ? `${kind} "${id}"` : kind);

export function itemsOf(world: World, kind: Kind): Items {
  return PARTS[kind].read(world as unknown as JsonTable);
}

export function changesBetween(old: World, next: World): Change[] {
  return KINDS.flatMap((kind) => {
    const [before, after] = [itemsOf(old, kind), itemsOf(next, kind)];
    return [...new Set([...after.keys(), ...before.keys()])]
      .map((id) => ({ kind, id, before: before.get(id), after: after.get(id) }))
      .filter((change) => !equal(change.before, change.after));
  });
}

/** A changed item keeps its place, and a new one goes last. */
export function withChanges(world: World, changes: Change[]): World {
  let data = world as unknown as JsonTable;
  for (const kind of KINDS) {
    const ofKind = changes.filter((change) => change.kind === kind);
    if (!ofKind.length) continue;
    const part: Part = PARTS[kind];
    const items = part.read(data);
    for (const { id, after } of ofKind) {
      if (after === undefined) items.delete(id);
      else items.set(id, after);
    }
    const fields = Object.entries({ ...data, ...part.write(items, data) });
    data = Object.fromEntries(fields.filter(([, value]) => value !== undefined)) as JsonTable;
  }
  return data as unknown as World;
}
