import { errorMessage } from '$lib/base/text';
import { keepVersion } from '$lib/library/worlds/versions';
import { openWorld } from '$lib/library/worlds/bundled';
import { saveEdition } from '$lib/library/worlds/save-edition';
import type { Edition } from '$lib/library/worlds/worlds';

const VERSION_EVERY_MS = 10 * 60_000;
/** Writing blocks the page, so a large world waits for a pause in the editing. A small one does not. */
const PAUSE_PER_ENTRY_MS = 0.5;
const LONGEST_PAUSE_MS = 1500;

/** Stores the newest edition of a world, and now and then keeps the one before it as a version. */
export class Autosave {
  busy = $state(false);
  /** Why the last write failed. The edition waits for the next one. */
  error = $state<string>();
  private waiting?: Edition;
  private queue = Promise.resolve();
  private timer?: ReturnType<typeof setTimeout>;

  private versionAt = 0;

  save(edition: Edition): void {
    this.waiting = edition;
    this.busy = true;
    clearTimeout(this.timer);
    const pause = Math.min(edition.world.entries.length * PAUSE_PER_ENTRY_MS, LONGEST_PAUSE_MS);
    this.timer = setTimeout(() => void this.flush(), pause);
  }

  /** Resolves when all that was edited so far is stored, or has failed to be. */
  flush(): Promise<void> {
    return (this.queue = this.queue.then(() => this.write()));
  }

  private async write(): Promise<void> {
    const edition = this.waiting;
    if (!edition) return;
    const began = Date.now();
    try {
      const stored = await openWorld(edition.world.id);
      if (!stored) throw new Error('This world was erased.');
      if (began - this.versionAt > VERSION_EVERY_MS) {
        await keepVersion(stored.id);
        this.versionAt = began;
      }
      await saveEdition(stored.id, stored, edition);
      if (this.waiting === edition) this.waiting = undefined;
      this.error = undefined;
    } catch (error) {
      this.error = errorMessage(error);
    }
    this.busy = Boolean(this.waiting) && !this.error;
  }
}
