import { db } from '$lib/storage/database';
import { daysLeft } from './bin-time';
import { isSoundCard, isSoundStory } from './soundness';

/**
 * Sets damaged records aside, returning their names, and erases what has had its time in the bin.
 * It runs at each start, so the code that writes is loaded only if there is something to do.
 */
export async function tidyLibrary(): Promise<string[]> {
  const [cards, stories] = await Promise.all([db.worldCards.toArray(), db.stories.toArray()]);
  const isSound = cards.every(isSoundCard) && stories.every(isSoundStory);
  const names = isSound ? [] : await (await import('./damage')).mendLibrary();
  if (
    [...cards, ...stories].some(
      ({ deletedAt }) => deletedAt && daysLeft(deletedAt, Date.now()) <= 0,
    )
  )
    await (await import('./bin')).eraseExpired();
  return names;
}
