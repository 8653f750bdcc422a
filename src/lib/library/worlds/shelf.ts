import bundledWorlds from 'virtual:bundled-worlds';
import type { Story } from '$lib/engine/story/story';
import { db } from '$lib/storage/database';
import { listStories } from '../stories/stories';
import { listWorlds } from './worlds';

export interface ShelfWorld {
  id: string;
  name: string;
  description?: string;
  cover?: string;
  /** The cover's address in the app, for a bundled world. */
  coverUrl?: string;
  isBundled: boolean;
  /** Latest played first. */
  stories: Story[];
}

/** The player's own worlds, then the bundled ones. */
export async function readShelf(): Promise<ShelfWorld[]> {
  const [cards, stories, stored] = await Promise.all([
    listWorlds(),
    listStories(),
    db.worldCards.bulkGet(bundledWorlds.map(({ id }) => id)),
  ]);
  const bundled = bundledWorlds.filter(
    (_, i) => !stored[i] || (stored[i].bundled && !stored[i].deletedAt),
  );
  const storiesOf = (id: string): Story[] => stories.filter((story) => story.worldId === id);
  return [
    ...cards
      .filter((card) => !bundled.some(({ id }) => id === card.id))
      .map((card) => ({ ...card, isBundled: false, stories: storiesOf(card.id) })),
    ...bundled.map((world) => ({
      ...world,
      coverUrl: world.cover && `${world.folder}/${world.cover}`,
      isBundled: true,
      stories: storiesOf(world.id),
    })),
  ];
}
