import { isOn, switchKey } from '$lib/engine/state/access';
import { scopeOf } from '$lib/engine/state/scope';
import type { Step } from '$lib/engine/step/step';
import type { Behavior, Entry } from '$lib/engine/world/types';
import { whyFalse } from './clause';
import { quotedList } from '../kinds/triggers';

/** Undefined if the item and its group are on. */
export function whyOff(
  { world, state }: Step,
  kind: 'entry' | 'behavior',
  item: Entry | Behavior,
): string | undefined {
  if (isOn(world, state, kind, item)) return undefined;
  const thrown = state.switches[switchKey(kind, item.id)];
  if (thrown === false) return 'It was switched off earlier in the story.';
  const group = world.groups?.find(({ id }) => id === item.group);
  if (!group || !(thrown ?? item.enabled ?? true))
    return 'It starts switched off, and nothing has switched it on.';
  const isOff = `Its group “${group.name ?? group.id}” is off.`;
  const clause = whyFalse(group.if, scopeOf(world, state));
  if (clause) return `${isOff} ${clause}`;
  if (group.openings && !group.openings.includes(state.opening))
    return `${isOff} It belongs to another opening.`;
  return group.keys?.length
    ? `${isOff} It waits for the player to say ${quotedList(group.keys)}.`
    : isOff;
}
