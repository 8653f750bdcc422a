// Where a story stands once two copies of it have met. Both heads stay in its tree.
import { db } from '$lib/storage/database';
import type { StoryRecord } from '$lib/storage/records';
import type { Elsewhere } from '$lib/storage/sync-records';
import { isSame } from '../merge/same';
import { unseenFields } from './copies';

/** Whether `to` is `from`, or follows it. */
async function leadsOn(storyId: string, from: string | null, to: string | null): Promise<boolean> {
  if (from === null || from === to) return true;
  const start = await db.nodes.get([storyId, from]);
  let node = to === null ? undefined : await db.nodes.get([storyId, to]);
  while (start && node?.parent && node.depth > start.depth + 1)
    node = await db.nodes.get([storyId, node.parent]);
  return node?.parent === from;
}

export const hasMoved = (story: StoryRecord, unknownTo: StoryRecord): boolean =>
  unseenFields('stories', story, unknownTo).includes('head');

const placeOf = ({ head, turn, preview, trail }: StoryRecord): Partial<StoryRecord> => ({
  head,
  turn,
  preview,
  trail,
});

/**
 * What to write over the merge, or where the other device went if the story must not go there yet.
 * A story on screen follows only a device that has played on from the same place.
 */
export async function settlePlace(
  ours: StoryRecord,
  theirs: StoryRecord,
  isOpen: boolean,
): Promise<{ changes?: Partial<StoryRecord>; elsewhere?: Elsewhere }> {
  const { id: storyId, head: here } = ours;
  const { head: there, turn } = theirs;
  if (!hasMoved(theirs, ours)) return {};
  if (there && !(await db.nodes.get([storyId, there]))) return { changes: placeOf(ours) };
  const isAhead = await leadsOn(storyId, here, there);
  if (!hasMoved(ours, theirs)) {
    if (isAhead || !isOpen || !there || theirs.deletedAt) return {};
    const isApart = Boolean(theirs.apart) && !isSame(theirs.apart, ours.apart);
    return { elsewhere: { storyId, head: there, turn, isApart } };
  }
  if (isAhead) return { changes: placeOf(theirs) };
  if (!here || !there || (await leadsOn(storyId, there, here))) return { changes: placeOf(ours) };
  const trail = [...new Set([there, ...(ours.trail ?? [])])];
  return { changes: { ...placeOf(ours), trail, apart: [here, there] } };
}
