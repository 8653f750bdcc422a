import { errorMessage } from '$lib/base/text';
import { db } from '$lib/storage/database';
import type { WorldRecord } from '$lib/storage/records';
import { keepVersion } from '$lib/library/worlds/versions';
import { saveWorld } from '$lib/library/worlds/worlds';

export type Edition = Omit<WorldRecord, 'id'>;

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
  private savedAt?: number;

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
    const { id } = edition.world;
    const began = Date.now();
    try {
      // What another tab or an import stored since is kept too, rather than written over.
      const isForeign = (await db.worldCards.get(id))?.updatedAt !== this.savedAt;
      if (isForeign || began - this.versionAt > VERSION_EVERY_MS) {
        await keepVersion(id);
        this.versionAt = began;
      }
      await saveWorld(edition);
      this.savedAt = (await db.worldCards.get(id))?.updatedAt;
      if (this.waiting === edition) this.waiting = undefined;
      this.error = undefined;
    } catch (error) {
      this.error = errorMessage(error);
    }
    this.busy = Boolean(this.waiting) && !this.error;
  }
}
