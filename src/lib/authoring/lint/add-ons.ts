import { whyHeld } from '$lib/engine/add-ons/clashes';
import { joinedWorlds } from '$lib/engine/world/joined';
import type { World } from '$lib/engine/world/types';
import { findPart, partsOfKind } from '../parts/parts';
import { fieldOf, problem, type LintProblem } from './finding';

/**
 * A host's own problems, found with its add-ons' names in sight, and each add-on that cannot join.
 * The host's parts come first in every list, so paths and fixes hold for the host itself.
 */
export function withAddOnsInView(
  world: World,
  lint: (world: World) => LintProblem[],
): LintProblem[] {
  const joined = joinedWorlds.get(world);
  if (!joined) return lint(world);
  const { host, addOns } = joined;
  const entries = [...host.entries, ...world.entries.slice(host.entries.length)];
  const own = lint({ ...world, entries }).filter(({ item }) => !item || findPart(host, item));
  const held = partsOfKind(host, 'world').flatMap((part) =>
    addOns.flatMap((addOn) => {
      const message = whyHeld(addOn);
      return message ? problem('add-on-held', fieldOf(part, 'addOns'), message) : [];
    }),
  );
  return [...held, ...own];
}
