import { memo } from '$lib/base/memo';
import { nameMatches } from '$lib/engine/behaviors/triggers/named';
import type { ProblemPath } from '$lib/engine/world/problem';
import type { World } from '$lib/engine/world/types';
import type { Use } from '../kinds/collector';
import { partKey, refTo, type PartRef } from '../parts/parts';
import { collectFrom } from './mentions';
import { namesReadIn } from './read-world';
import type { InnerRef, Naming } from './reading';

export interface Reference {
  from: PartRef;
  to: PartRef;
  use: Exclude<Use, 'quotes'> | 'raises';
  /** The field that holds it, from the top of the world. */
  path: ProblemPath;
}

/** From each part that raises an event to each behavior that hears it. */
function raisings(world: World): Reference[] {
  const listeners = world.behaviors.flatMap(({ id, when }) =>
    typeof when === 'object' && 'event' in when ? { id, event: when.event } : [],
  );
  return collectFrom(world).effects.flatMap(({ effect, part, path }) =>
    ('raise' in effect
      ? listeners.filter(({ event }) => nameMatches(event, effect.raise))
      : []
    ).map(({ id }): Reference => ({
      from: refTo(part),
      to: { kind: 'behavior', id },
      use: 'raises',
      path,
    })),
  );
}

export function referenceFor({ mention: { part, path }, to, use }: Naming): Reference[] {
  return use === 'quotes' ? [] : [{ from: refTo(part), to: refTo(to), use, path }];
}

/** Every use of one part by another. A name that stands for nothing is lint's to report. */
export const referencesOf = memo((world: World): Reference[] => {
  const all = namesReadIn(world).namings.flatMap((naming) =>
    naming.to.keys ? [] : referenceFor(naming),
  );
  const distinct = new Map(all.map((it) => [`${it.path.join()} ${it.use} ${partKey(it.to)}`, it]));
  return [...distinct.values(), ...raisings(world)];
});

/** Every place where exactly this part, field or parameter is named. */
export function namingsOf(world: World, { kind, id, keys }: InnerRef): Naming[] {
  const inner = keys?.join('\n');
  return namesReadIn(world).namings.filter(
    ({ to, start, end }) =>
      to.id === id && to.kind === kind && to.keys?.join('\n') === inner && start < end,
  );
}
