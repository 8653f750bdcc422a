// The player's own tags and star for a world. They are kept beside it, so no file of the world holds them.
import { fold } from '$lib/base/text';
import { updateRecord, transact } from '../write';
import { LABELS, type Labels } from './shelf';

export const LONGEST_TAG = 40;

/** Tags as typed: divided by commas, each once whatever its letter case. */
export function parseTags(typed: string): string[] {
  return distinctTags(
    typed.split(/[,，、\n]/).map((tag) => tag.replace(/^\s*#/, '').replace(/\s+/g, ' ').trim()),
  );
}

/** Of the spellings of one tag, the first stands. */
export function distinctTags(tags: string[]): string[] {
  const spellings = new Map(tags.toReversed().map((tag) => [fold(tag), tag]));
  return [...new Set(tags)].filter((tag) => tag && spellings.get(fold(tag)) === tag);
}

function relabel(worldIds: string[], change: (old: Labels) => Labels): Promise<void> {
  return transact(['settings'], async () => {
    for (const name of worldIds.map((id) => LABELS + id))
      await updateRecord('settings', name, (old) => {
        const labels = (old?.value ?? {}) as Labels;
        return { name, value: { ...labels, ...change(labels) } };
      });
  });
}

export async function addTags(worldIds: string[], tags: string[]): Promise<void> {
  if (tags.some((tag) => [...tag].length > LONGEST_TAG))
    throw new Error(`A tag can have ${LONGEST_TAG} characters at most. Put commas between tags.`);
  await relabel(worldIds, ({ ownTags = [] }) => ({ ownTags: distinctTags([...ownTags, ...tags]) }));
}

export const removeTag = (worldIds: string[], gone: string): Promise<void> =>
  relabel(worldIds, ({ ownTags }) => ({
    ownTags: ownTags?.filter((tag) => fold(tag) !== fold(gone)),
  }));

export const setFavourite = (worldIds: string[], isFavourite: boolean): Promise<void> =>
  relabel(worldIds, () => ({ isFavourite: isFavourite || undefined }));
