import { entryIndex } from '$lib/engine/lore/entry-index';
import type { OpenStory } from '../core/open-story';

/** The story is drawn first. */
const PAUSE_MS = 150;
const SLICE_MS = 8;
const ENTRIES_A_STEP = 200;
const NODES_A_STEP = 10;

/** Keeps a story's indexes up in short slices, so that a send finds them ready. Returns a function that stops it. */
export function keepIndexesWarm(open: OpenStory): () => void {
  const { storyIndex } = open.memory;
  let timer: ReturnType<typeof setTimeout>;

  const slice = (): void => {
    if (open.live) return;
    const { path, world } = open;
    const end = performance.now() + SLICE_MS;
    const keys = entryIndex(world.entries);
    while (!keys.update(ENTRIES_A_STEP) || !storyIndex.update(path, path.length, NODES_A_STEP)) {
      if (performance.now() > end) return plan(0);
    }
  };
  const plan = (delay: number): void => {
    clearTimeout(timer);
    timer = setTimeout(slice, delay);
  };

  plan(PAUSE_MS);
  const stopListening = open.on(({ type }) => type === 'change' && plan(PAUSE_MS));
  return () => {
    stopListening();
    clearTimeout(timer);
  };
}
