import type { Arrival } from '$lib/library/import/importer';
import { newStoryLink, storyLink } from '../links';

/** The address that plays what has arrived, if it can be played. */
export const playLink = ({ storyId, worldId }: Arrival): string | undefined =>
  storyId ? storyLink(storyId) : worldId && newStoryLink(worldId);
