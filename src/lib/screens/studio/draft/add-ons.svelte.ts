import { untrack } from 'svelte';
import { equal } from '$lib/base/json';
import { NO_SOURCES } from '$lib/engine/world/joined';
import type { AddOnUse } from '$lib/engine/world/types';
import { openSources, readSources } from '$lib/library/add-ons/sources';
import { watch } from '$lib/library/watch';

/** The worlds that a draft's add-ons are. */
export class DraftAddOns {
  sources = $state.raw(NO_SOURCES);

  constructor(private readonly uses: () => AddOnUse[] | undefined) {}

  async refresh(): Promise<void> {
    const uses = this.uses();
    if (uses?.length) this.sources = await openSources(uses);
  }

  /** Follows the draft's list and the library. Returns a function that stops. */
  follow(): () => void {
    let watched: AddOnUse[] | undefined;
    let stopWatching = (): void => {};
    const stop = $effect.root(() => {
      $effect(() => {
        const uses = this.uses();
        if (equal(uses, watched)) return;
        watched = uses;
        stopWatching();
        stopWatching = watch(
          async () =>
            readSources(
              uses ?? [],
              untrack(() => this.sources),
            ),
          (sources) => (this.sources = sources),
        );
      });
    });
    return () => (stop(), stopWatching());
  }
}
