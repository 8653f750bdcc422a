import type { Summary } from '$lib/engine/story/story';
import { db } from '$lib/storage/database';
import { bare } from '../bare';

export async function loadSummaries(storyId: string): Promise<Summary[]> {
  return (await db.summaries.where({ storyId }).toArray()).map(bare);
}
