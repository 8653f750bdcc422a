import { nextTask } from '$lib/base/next-task';
import { entryIndex } from '$lib/engine/lore/entry-index';
import type { OpenStory } from '../core/open-story';

/** The story is drawn first. */
const PAUSE_MS = 150;
const SLICE_MS = 8;
const ENTRIES_A_STEP = 100;
const NODES_A_STEP = 10;

/** Works on the indexes that a prompt needs for one slice of time. True once they are ready. */
function indexSome({ path, world, memory }: OpenStory): boolean {
  const end = performance.now() + SLICE_MS;
  const keys = entryIndex(world.entries);
  // A world that limits its history recalls none.
  const recalled = world.settings?.historyLimit ? 0 : path.length;
  while (!keys.update(ENTRIES_A_STEP) || !memory.storyIndex.update(path, recalled, NODES_A_STEP)) {
    if (performance.now() > end) return false;
  }
  return true;
}

/** Keeps a story's indexes up in short slices, so that a send finds them ready. Returns a function that stops it. */
export function keepIndexesWarm(open: OpenStory): () => void {
  let timer: ReturnType<typeof setTimeout>;
  const slice = (): void => {
    if (!open.live && !open.rest && !open.isFollowing && !indexSome(open)) plan(0);
  };
  const plan = (delay: number): void => {
    clearTimeout(timer);
    timer = setTimeout(slice, delay);
  };

  open.finishIndexes = async (signal) => {
    while (!signal.aborted && !indexSome(open)) await nextTask();
  };
  plan(PAUSE_MS);
  const stopListening = open.on(({ type }) => type === 'change' && plan(PAUSE_MS));
  return () => {
    stopListening();
    clearTimeout(timer);
    open.finishIndexes = undefined;
  };
}
