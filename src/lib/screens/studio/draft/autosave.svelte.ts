import { equal } from '$lib/base/json';
import { errorMessage } from '$lib/base/text';
import { saveEdition } from '$lib/library/worlds/save-edition';
import { keepVersion } from '$lib/library/worlds/versions';
import { loadWorld, watchWorld, type Edition } from '$lib/library/worlds/worlds';
import { carry } from './carry';

const VERSION_EVERY_MS = 10 * 60_000;
/** Writing blocks the page, so a large world waits for a pause in the editing. A small one does not. */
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
      const stored = await loadWorld(this.id);
      if (!stored || this.editor.current() !== this.base || isSame(stored, this.base)) return;
      this.base = { world: stored.world, source: stored.source };
      this.editor.adopt(this.base);
    });
  }

  /** Follows what other tabs store, for one sitting. Returns a function that stops. */
  follow(): () => void {
    this.versionAt = 0;
    // What it is told of can be older than this tab's last save, so it reads again.
    return watchWorld(
      this.id,
      (stored) => void (stored && !isSame(stored, this.base) && this.refresh()),
    );
  }

  private async write(): Promise<void> {
    const { editor, id } = this;
    if (editor.current() !== this.base) {
      if (Date.now() - this.versionAt > VERSION_EVERY_MS) {
        await keepVersion(id);
        this.versionAt = Date.now();
      }
      const edited = editor.current();
      const { edition, clashes } = await saveEdition(id, this.base, edited);
      this.base = edition;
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
