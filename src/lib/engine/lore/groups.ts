import { switchKey } from '../state/access';
import type { Step } from '../step/step';
import { Haystack, matchingKey } from './keys';

/** Lets the player's words enter and leave groups. Entering wins. */
export function switchGroupsByKeys({ world, state }: Step, said: string): void {
  const groups =
    world.groups?.filter((group) => group.keys?.length && group.enabled !== false) ?? [];
  if (!groups.length) return;
  const haystack = new Haystack(said);
  const isSaid = (keys: string[] = []): boolean => matchingKey(haystack, keys, {}) !== undefined;
  const entered = groups.filter((group) => isSaid(group.keys));
  const sole = entered.find((group) => group.exclusive);
  for (const group of groups) {
    const key = switchKey('group', group.id);
    const isOusted = group.exclusive && sole && group !== sole;
    if (entered.includes(group) && !isOusted) state.switches[key] = true;
    else if (state.switches[key] && (isOusted || isSaid(group.leaveKeys)))
      state.switches[key] = false;
  }
}
