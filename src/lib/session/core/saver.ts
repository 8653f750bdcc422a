import type { StoryNode } from '$lib/engine/story/node';
import type { Draft, Story, StoryStore } from '$lib/engine/story/story';

interface Unsaved {
  changes?: Partial<Story>;
  nodes?: StoryNode[];
  draft?: Draft;
}

/** Writes in order. What a failed write held goes with the next one, so nothing is left out. */
export class Saver {
  /** Why the last write failed. */
  error?: unknown;
  private changes?: Partial<Story>;
  private draft?: Draft;
  private readonly nodes = new Map<string, StoryNode>();
  private queue = Promise.resolve();

  constructor(
    private readonly storyId: string,
    private readonly store?: StoryStore,
  ) {}

  /** Whether the story has changes that the store lacks. */
  get isBehind(): boolean {
    return this.changes !== undefined;
  }

  get hasDraft(): boolean {
    return this.draft !== undefined;
  }

  save({ changes, nodes = [], draft }: Unsaved): Promise<void> {
    const { store } = this;
    if (!store) return this.queue;
    if (changes) this.changes = { ...this.changes, ...changes };
    for (const node of nodes) this.nodes.set(node.id, node);
    this.draft = draft ?? this.draft;
    return (this.queue = this.queue.then(() =>
      this.write(store).then(
        () => (this.error = undefined),
        (error: unknown) => void (this.error = error),
      ),
    ));
  }

  private async write(store: StoryStore): Promise<void> {
    const { changes, draft } = this;
    const nodes = [...this.nodes.values()];
    if (changes) await store.save(this.storyId, changes, nodes);
    if (this.changes === changes) this.changes = undefined;
    for (const node of nodes) if (this.nodes.get(node.id) === node) this.nodes.delete(node.id);
    // Last, since sent words leave the draft only when a saved reply holds them.
    if (draft) await store.saveDraft(this.storyId, draft);
    if (this.draft === draft) this.draft = undefined;
  }
}
