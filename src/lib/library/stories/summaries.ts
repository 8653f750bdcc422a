import type { Summary } from '$lib/engine/story/story';
import { db } from '$lib/storage/database';

export function loadSummaries(storyId: string): Promise<Summary[]> {
  return db.summaries.where({ storyId }).toArray();
}

/** Saves some summaries and deletes others, in one transaction. */
export async function saveSummaries(saved: Summary[], dropped: Summary[]): Promise<void> {
  await db.transaction('rw', db.summaries, async () => {
    await db.summaries.bulkDelete(dropped.map(({ storyId, lastNode }) => [storyId, lastNode]));
    await db.summaries.bulkPut(saved);
  });
}
