import { without } from '$lib/base/json';
import { freeId } from '$lib/base/text';
import type { Behavior, World } from '$lib/engine/world/types';
import { addItem } from './add';
import { findItem, itemName, replaceItem, type Kind } from './items';

const actionAwaited = ({ when }: Behavior): string | undefined =>
  typeof when === 'object' && 'action' in when && !when.action.endsWith('*')
    ? when.action
    : undefined;

/** Otherwise one press would fire both the copy and its original. */
function withOwnButton(world: World, copy: Behavior): World {
  const awaited = actionAwaited(copy);
  if (awaited === undefined) return world;
  const action = findItem(world, 'action', awaited);
  // An action with rules of its own is no one behavior's button.
  if (action?.then ?? action?.check) return world;
  const taken = new Set([
    ...world.behaviors.map(actionAwaited),
    ...(world.actions ?? []).map(({ id }) => id),
  ]);
  const id = freeId(copy.id, taken);
  const actions = action && [
    ...(world.actions ?? []),
    { ...action, id, name: `${itemName(action)} copy` },
  ];
  return replaceItem({ ...world, ...(actions && { actions }) }, 'behavior', copy.id, {
    ...copy,
    when: { action: id },
  });
}

/** Adds a copy of an item. Throws past the world's limit. */
export function duplicateItem(world: World, kind: Kind, id: string): { world: World; id: string } {
  const item = findItem(world, kind, id);
  if (!item) return { world, id };
  const added = addItem(
    world,
    kind,
    `${itemName(item)} copy`,
    without<unknown>({ ...item }, 'formerly'),
  );
  const behavior = kind === 'behavior' && findItem(added.world, kind, added.id);
  return behavior ? { ...added, world: withOwnButton(added.world, behavior) } : added;
}
