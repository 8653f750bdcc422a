import { db } from '$lib/storage/database';
import { defaultAddOns } from './settings';

/** Who has a world as an add-on, by name. */
export interface AddOnUsers {
  worlds: string[];
  stories: string[];
  isDefault: boolean;
}

/** Undefined if nobody uses any of these. Those that are in the bin, or among them, do not count. */
export async function usersOf(ids: string[]): Promise<AddOnUsers | undefined> {
  const [cards, stories, defaults] = await Promise.all([
    db.worldCards.filter(({ id, deletedAt }) => !deletedAt && !ids.includes(id)).toArray(),
    db.stories.filter(({ addOns, deletedAt }) => !deletedAt && Array.isArray(addOns)).toArray(),
    defaultAddOns.get(),
  ]);
  const isMeant = ({ from = '' }: { from?: string }): boolean => ids.includes(from);
  const names = new Map(cards.map(({ id, name }) => [id, name]));
  const users = {
    worlds: cards
      .filter(({ uses }) => uses?.some((from) => isMeant({ from })))
      .map((it) => it.name),
    stories: stories
      .filter(({ worldId, addOns }) => names.has(worldId) && addOns?.some(isMeant))
      .map(({ worldId, name }) => `${names.get(worldId)}: ${name}`),
    isDefault: defaults.some(isMeant),
  };
  return users.worlds.length || users.stories.length || users.isDefault ? users : undefined;
}
