import { equal } from '$lib/base/json';
import { errorMessage } from '$lib/base/text';
import { readDevice } from '$lib/library/device';
import { watch } from '$lib/library/watch';
import { isStoredAfter, loadWorld, type Edition } from '$lib/library/worlds/worlds';
import { carry } from './carry';
import { writerFor } from './world-writer';

const VERSION_EVERY_MS = 10 * 60_000;
/** Each save writes the whole world, so a large world waits for a pause in the editing. A small one does not. */
const PAUSE_PER_ENTRY_MS = 0.5;
const LONGEST_PAUSE_MS = 1500;

interface Editor {
  current(): Edition;
  /** Shows an edition that holds what was stored elsewhere. */
  adopt(edition: Edition): void;
}

/** The order of variables counts, as it is their order on screen. */
const isSame = (a: Edition, b: Edition): boolean =>
  a.source === b.source &&
  equal(a.world, b.world) &&
  equal(Object.keys(a.world.variables), Object.keys(b.world.variables));

/** Keeps an editor and the library in step, and now and then keeps a version. */
export class Autosave {
  busy = $state(false);
  /** Why the last write failed. The edits wait for the next one. */
  error = $state<string>();
  /** The items that another tab changed at the same moment. The library keeps its copies. */
  clashes = $state.raw<string[]>([]);
  private queue = Promise.resolve();
  private timer?: ReturnType<typeof setTimeout>;
  private versionAt = 0;

  constructor(
    private readonly id: string,
    /** What was last read from the library, or written to it. */
    private base: Edition,
    private readonly editor: Editor,
    /** The place in the feed of changes that `base` is current to. */
    private seq = 0,
  ) {}

  schedule(): void {
    this.busy = true;
    clearTimeout(this.timer);
    const pause = Math.min(this.base.world.entries.length * PAUSE_PER_ENTRY_MS, LONGEST_PAUSE_MS);
    this.timer = setTimeout(() => void this.flush(), pause);
  }

  /** Resolves when all that was edited so far is stored, or has failed to be. */
  flush(): Promise<void> {
    return this.inOrder(() => this.write());
  }

  /** Takes in what is stored. With edits waiting it need not, as saving them does so. */
  refresh(): Promise<void> {
    return this.inOrder(async () => {
      if (!(await isStoredAfter(this.id, this.seq))) return;
      const { seq } = await readDevice();
      const stored = await loadWorld(this.id);
      if (!stored || this.editor.current() !== this.base) return;
      this.seq = seq;
      if (isSame(stored, this.base)) return;
      this.base = { world: stored.world, source: stored.source };
      this.editor.adopt(this.base);
    });
  }

  /** Follows what other tabs store, for one sitting. Returns a function that stops. */
  follow(): () => void {
    this.versionAt = 0;
    // This tab's own save is told of too, before it has settled, so `refresh` asks again.
    return watch(
      () => isStoredAfter(this.id, this.seq),
      (isStored) => void (isStored && this.refresh()),
    );
  }

  private async write(): Promise<void> {
    const { editor, id } = this;
    const { keepVersion, saveEdition } = writerFor(this.base.world);
    if (editor.current() !== this.base) {
      if (Date.now() - this.versionAt > VERSION_EVERY_MS) {
        await keepVersion(id);
        this.versionAt = Date.now();
      }
      const edited = editor.current();
      const { edition, clashes, seq } = await saveEdition(id, this.base, edited);
      [this.base, this.seq] = [edition, seq];
      if (clashes.length) this.clashes = [...this.clashes, ...clashes];
      const now = editor.current();
      if (edition !== edited) editor.adopt(now === edited ? edition : carry(edited, now, edition));
    }
    this.error = undefined;
    this.busy = editor.current() !== this.base;
  }

  private inOrder(job: () => Promise<void>): Promise<void> {
    return (this.queue = this.queue.then(job).catch((error) => {
      this.error = errorMessage(error);
      this.busy = false;
    }));
  }
}
