import { memo } from '$lib/base/memo';
import type { Play } from '../play/play.svelte';

/** The things that ask the player for a few words, apart from their move. */
export type Steer = 'ask' | 'regenerate' | 'continue' | 'note';

class Steering {
  open = $state<Steer>();
}

export const steeringOf: (play: Play) => Steering = memo(() => new Steering());
