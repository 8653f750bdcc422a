import { memo } from '$lib/base/memo';
import type { Play } from '../play/play.svelte';

/** The things that ask the player for a few words, apart from their move. */
export type Steer = 'ask' | 'regenerate' | 'continue' | 'note';

class Steering {
  open = $state<Steer>();
  /** What was typed for each. It waits here while its box is closed. */
  readonly words = $state<Partial<Record<Steer, string>>>({});
}

export const steeringOf: (play: Play) => Steering = memo(() => new Steering());
