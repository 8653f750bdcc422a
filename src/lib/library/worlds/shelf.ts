import bundledWorlds from 'virtual:bundled-worlds';
import { listUnder } from '$lib/base/list-under';
import type { Story } from '$lib/engine/story/story';
import { db } from '$lib/storage/database';
import type { SettingRecord, StoryRecord, WorldCard } from '$lib/storage/records';
import { isSoundCard, isSoundStory } from '../soundness';
import { bare } from '../bare';

/** Before a world's id, it names the setting that holds that world's labels. */
export const LABELS = 'labels:';

/** What the player has marked a world with. */
export interface Labels {
  ownTags?: string[];
  isFavourite?: true;
}

export interface ShelfWorld extends Labels {
  id: string;
  slug: string;
  name: string;
  description?: string;
  cover?: string;
  /** The cover's address in the app, for a bundled world. */
  coverUrl?: string;
  /** Those that it came with. */
  tags?: string[];
  updatedAt?: number;
  isBundled: boolean;
  /** Latest played first. */
  stories: Story[];
}

const newestFirst = (a: { updatedAt: number }, b: { updatedAt: number }): number =>
  b.updatedAt - a.updatedAt;

/** The player's own worlds, newest first, then the bundled ones. None that is in the bin. */
export function shelfOf(
  cards: WorldCard[],
  stories: StoryRecord[],
  settings: SettingRecord[],
): ShelfWorld[] {
  const labels = new Map(settings.map(({ name, value }) => [name, value as Labels]));
  const played = new Map<string, Story[]>();
  for (const story of stories.filter((it) => isSoundStory(it) && !it.deletedAt).sort(newestFirst))
    listUnder(played, story.worldId, bare(story));
  const bundled = bundledWorlds.filter(({ id }) => {
    const card = cards.find((each) => each.id === id);
    const isReplaced =
      cards.some((own) => own.slug === id && own.id !== id && !own.deletedAt) &&
      !stories.some(({ worldId }) => worldId === id);
    return !isReplaced && (!card || (card.bundled && !card.deletedAt));
  });
  return [
    ...cards
      .filter((card) => isSoundCard(card) && !card.deletedAt)
      .filter((card) => !card.bundled || !bundledWorlds.some(({ id }) => id === card.id))
      .sort(newestFirst)
      .map((card) => ({ ...bare(card), isBundled: false })),
    ...bundled.map((world) => ({
      ...world,
      slug: world.id,
      coverUrl: world.cover && `${world.folder}/${world.cover}`,
      isBundled: true,
    })),
  ].map((world) => ({
    ...labels.get(LABELS + world.id),
    ...world,
    stories: played.get(world.id) ?? [],
  }));
}

export const readLabels = (): Promise<SettingRecord[]> =>
  db.settings.where('name').startsWith(LABELS).toArray();

export const readShelf = async (): Promise<ShelfWorld[]> =>
  shelfOf(...(await Promise.all([db.worldCards.toArray(), db.stories.toArray(), readLabels()])));
