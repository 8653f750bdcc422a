import type { World } from '$lib/engine/world/types';
import { findPart, partsOfKind, type PartRef } from '../parts/parts';
import type { Naming } from '../references/reading';
import { namingsOf } from '../references/references';
import { withAudio } from './audio';
import { patched } from './fields';
import { rewritten, type Rewrite } from './rewrite';
import { PARTS } from '../parts/table';
import type { JsonTable } from '$lib/base/json';

/** A behavior that waits for an action gives it a button, and so does a widget that runs it. */
function withoutButton({ mention: { part }, path }: Naming): Rewrite[] {
  if (part.kind === 'behavior') return [{ path: [...part.path, 'enabled'], edit: () => false }];
  if (part.kind !== 'widget') return [];
  const holder = path.slice(0, -1);
  const isButton = holder.at(-2) === 'choices' || holder.at(-2) === 'buttons';
  const edit = (old: unknown): unknown => {
    const rest = patched(old as Record<string, unknown>, { action: undefined, params: undefined });
    return isButton && rest.say === undefined ? undefined : rest;
  };
  return [{ path: holder, edit }];
}

/** What else refers to the part is left for lint to point at. An action's behaviors are switched off. */
export function removePart(world: World, ref: PartRef): World {
  const part = findPart(world, ref);
  if (!part) return world;
  if (part.kind === 'track')
    return withAudio(world, { tracks: world.audio?.tracks.filter((it) => it !== part.data) });
  const isLastAction =
    part.kind === 'action' && world.actions?.filter(({ id }) => id === part.id).length === 1;
  const next = isLastAction
    ? rewritten(world, namingsOf(world, ref).flatMap(withoutButton))
    : world;
  const [home, data] = [PARTS[part.kind], next as unknown as JsonTable];
  const pairs = home.read(data);
  return home.write(
    data,
    pairs.toSpliced(partsOfKind(world, part.kind).indexOf(part), 1),
  ) as unknown as World;
}
