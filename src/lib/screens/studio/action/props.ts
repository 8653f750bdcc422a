import type { Action, World } from '$lib/engine/world/types';

/** What each part of an action's form takes. */
export interface ActionProps {
  world: World;
  action: Action;
  change: (changes: Partial<Action>) => void;
}
