import { db } from '$lib/storage/database';
import type { StoryRecord, WorldCard } from '$lib/storage/records';
import { watchTables } from '../watch';
import { readLabels, shelfOf, type ShelfWorld } from './shelf';

/** After a reading it rests this many times as long, so a run of writes never holds up the screen. */
const REST = 10;
const LONGEST_REST_MS = 1000;
/** Each redrawing decodes new covers, which the browser then keeps. So a long run rests for a share of its length. */
const [SHARE_OF_RUN, LONGEST_IN_RUN_MS] = [1 / 3, 3000];

/** Calls back with the shelf now, and whenever any tab changes it. Only the table that changed is read again. */
export function watchShelf(
  next: (shelf: ShelfWorld[]) => void,
  error: (cause: unknown) => void,
): () => void {
  let cards: Promise<WorldCard[]> | undefined;
  let stories: Promise<StoryRecord[]> | undefined;
  let labels: ReturnType<typeof readLabels> | undefined;
  let [isBusy, isStopped] = [false, false];

  async function refresh(): Promise<void> {
    if (isBusy) return;
    isBusy = true;
    const began = performance.now();
    while (!isStopped && !(cards && stories && labels)) {
      const start = performance.now();
      await Promise.all([
        (cards ??= db.worldCards.toArray()),
        (stories ??= db.stories.toArray()),
        (labels ??= readLabels()),
      ]).then((read) => isStopped || next(shelfOf(...read)), error);
      const rest = Math.max(
        Math.min(LONGEST_REST_MS, REST * (performance.now() - start)),
        Math.min(LONGEST_IN_RUN_MS, SHARE_OF_RUN * (start - began)),
      );
      await new Promise((resolve) => setTimeout(resolve, rest));
    }
    isBusy = false;
  }

  const stop = watchTables((hasChanged) => {
    if (hasChanged('worldCards')) cards = undefined;
    if (hasChanged('stories')) stories = undefined;
    if (hasChanged('settings')) labels = undefined;
    // In a task of its own, outside the transaction that has just ended.
    if (!(cards && stories && labels)) setTimeout(refresh);
  });
  void refresh();
  return () => {
    isStopped = true;
    stop();
  };
}
