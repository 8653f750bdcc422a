import { findAction, hasRules } from '$lib/engine/actions/find';
import { rulingWords } from '$lib/engine/actions/words';
import type { Ruling } from '$lib/engine/story/ruling';
import type { Trace } from '$lib/engine/story/trace';
import type { World } from '$lib/engine/world/types';
import type { StoryRuling } from '$lib/sandbox/api';

/** Rulings as world code reads them. */
export function rulingsOf(world: World, { rulings = [] }: Pick<Trace, 'rulings'>): StoryRuling[] {
  // An action with no rules of its own may be only the screen's plumbing, which is no news.
  const isDeed = ({ action }: Ruling): boolean => hasRules(findAction(world, action));
  return rulings.filter(isDeed).map((ruling) => ({
    action: ruling.action,
    outcome: ruling.outcome,
    ...rulingWords(world, ruling),
  }));
}
