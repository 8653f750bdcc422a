import { memo } from '$lib/base/memo';
import { variableName } from '$lib/engine/state/targets';
import type { ProblemPath } from '$lib/engine/world/problem';
import type * as W from '$lib/engine/world/types';

interface ItemData {
  world: W.World;
  opening: W.Opening;
  entry: W.Entry;
  group: W.Group;
  variable: W.Variable;
  behavior: W.Behavior;
  action: W.Action;
  widget: W.Widget;
  background: W.Background;
  portrait: W.Portrait;
  picture: W.Picture;
  track: W.Track;
  test: W.Script;
}

export type ItemKind = keyof ItemData;

/** Names one part of a world. A test has no id of its own, so its place stands in: "0", "1". */
export interface ItemRef {
  kind: ItemKind;
  id: string;
}

export type Item<Kind extends ItemKind = ItemKind> = {
  [K in Kind]: { kind: K; id: string; path: ProblemPath; data: ItemData[K] };
}[Kind];

export const itemKey = ({ kind, id }: ItemRef): string => `${kind}:${id}`;
export const refTo = ({ kind, id }: ItemRef): ItemRef => ({ kind, id });

function listed<Kind extends ItemKind>(
  kind: Kind,
  path: ProblemPath,
  list: (ItemData[Kind] & { id?: string })[] = [],
): Item<Kind>[] {
  return list.map((data, i) => ({ kind, id: data.id ?? String(i), path: [...path, i], data }));
}

export const itemsOf = memo((world: W.World): Item[] => [
  { kind: 'world', id: world.id, path: [], data: world },
  ...listed('opening', ['openings'], world.openings),
  ...Object.entries(world.variables).map(([id, data]): Item => ({
    kind: 'variable',
    id,
    path: ['variables', id],
    data,
  })),
  ...listed('behavior', ['behaviors'], world.behaviors),
  ...listed('entry', ['entries'], world.entries),
  ...listed('group', ['groups'], world.groups),
  ...listed('action', ['actions'], world.actions),
  ...listed('widget', ['widgets'], world.widgets),
  ...listed('background', ['backgrounds'], world.backgrounds),
  ...listed('portrait', ['portraits'], world.portraits),
  ...listed('picture', ['pictures'], world.pictures),
  ...listed('track', ['audio', 'tracks'], world.audio?.tracks),
  ...listed('test', ['tests'], world.tests),
]);

const itemsByKey = memo(
  (world: W.World) =>
    new Map(
      itemsOf(world)
        .toReversed()
        .map((item) => [itemKey(item), item]),
    ),
);

/** The first item with this id. */
export function findItem(world: W.World, ref: ItemRef): Item | undefined {
  return itemsByKey(world).get(itemKey(ref));
}

export function itemsOfKind<Kind extends ItemKind>(world: W.World, kind: Kind): Item<Kind>[] {
  return itemsOf(world).filter((item) => item.kind === kind) as Item<Kind>[];
}

export function nameOf(item: Item): string {
  if (item.kind === 'variable') return variableName(item.id, item.data);
  return item.data.name || (item.kind === 'test' ? `Test ${Number(item.id) + 1}` : item.id);
}

/** What the creator calls an item, or its id if it is gone. */
export function itemName(world: W.World, ref: ItemRef): string {
  const item = findItem(world, ref);
  return item ? nameOf(item) : ref.id;
}
