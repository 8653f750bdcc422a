import { setting } from '$lib/library/settings';
import type { Levels } from './mixer';

type Volumes = Levels & { muted: boolean };

const INITIAL: Volumes = { music: 0.7, ambience: 0.7, effect: 1, muted: false };
const stored = setting('volumes', INITIAL);

/** The player's own, for every world. */
export const volumes = new (class {
  current = $state.raw(INITIAL);
  readonly loaded = stored.get().then((saved) => void (this.current = saved));

  change(changes: Partial<Volumes>): void {
    this.current = { ...this.current, ...changes };
    void stored.set(this.current);
  }
})();
