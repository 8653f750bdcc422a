// What a story's screen says of the other devices that play it.
import { db } from '$lib/storage/database';
import type { Elsewhere } from '$lib/storage/sync-records';
import { patchRecord } from '../write';
import { readSync } from './link';

export async function otherPlaces(
  storyId: string,
): Promise<{ elsewhere?: Elsewhere; apart?: string[] }> {
  const [state, story] = await Promise.all([readSync(), db.stories.get(storyId)]);
  return { elsewhere: state?.elsewhere?.find((it) => it.storyId === storyId), apart: story?.apart };
}

/** The player has heard, on this device and so on every one. */
export const forgetApart = (storyId: string): Promise<void> =>
  patchRecord('stories', storyId, { apart: undefined });
