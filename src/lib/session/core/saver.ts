import type { StoryNode } from '$lib/engine/story/node';
import type { Story, StoryStore } from '$lib/engine/story/story';

/** Writes in order. What a failed write held goes with the next one, so no node is left out. */
export class Saver {
  /** Why the last write failed. */
  error?: unknown;
  private readonly unsaved = new Map<string, StoryNode>();
  private queue = Promise.resolve();

  constructor(private readonly store?: StoryStore) {}

  save(story: Story, nodes: StoryNode[] = []): Promise<void> {
    const { store, unsaved } = this;
    if (!store) return this.queue;
    return (this.queue = this.queue.then(async () => {
      for (const node of nodes) unsaved.set(node.id, node);
      try {
        await store.save(story.id, story, [...unsaved.values()]);
        unsaved.clear();
        this.error = undefined;
      } catch (error) {
        this.error = error;
      }
    }));
  }
}
