import type { Behavior, TriggerKind, TriggerOf, World } from '$lib/engine/world/types';

/** What the form of one kind of trigger takes. */
export interface TriggerProps<Kind extends TriggerKind> {
  world: World;
  behavior: Behavior;
  when: TriggerOf<Kind>;
  change: (changes: Partial<TriggerOf<Kind>>) => void;
}
