// Finding one world or story among hundreds.
import { fold } from '$lib/base/text';
import type { Story } from '$lib/engine/story/story';
import { distinctTags } from './labels';
import type { ShelfWorld } from './shelf';

export interface ShelfFilter {
  search: string;
  /** All worlds, the favourites, or `tag:` and a folded tag. */
  show: 'all' | 'favourites' | `tag:${string}`;
}

const lastPlayed = ({ stories }: ShelfWorld): number => stories[0]?.updatedAt ?? 0;
const turnsIn = ({ stories }: ShelfWorld): number =>
  stories.reduce((sum, { turn }) => sum + turn, 0);
const { compare } = new Intl.Collator(undefined, { numeric: true });

export const SHELF_ORDERS = {
  newest: { name: 'Newest', compare: (a, b) => (b.updatedAt ?? 0) - (a.updatedAt ?? 0) },
  played: { name: 'Last played', compare: (a, b) => lastPlayed(b) - lastPlayed(a) },
  turns: { name: 'Most played', compare: (a, b) => turnsIn(b) - turnsIn(a) },
  name: { name: 'Name', compare: (a, b) => compare(a.name, b.name) },
} satisfies Record<string, { name: string; compare(a: ShelfWorld, b: ShelfWorld): number }>;

export type ShelfOrder = keyof typeof SHELF_ORDERS;

/** The player's tags, then the world's own. */
export const tagsOf = ({ ownTags = [], tags = [] }: ShelfWorld): string[] =>
  distinctTags([...ownTags, ...tags]);

/** Each tag in these lists, in alphabetical order, with how many have it. */
export function countTags(lists: string[][]): { tag: string; key: string; count: number }[] {
  const counts = new Map<string, { tag: string; key: string; count: number }>();
  for (const tag of lists.flatMap(distinctTags)) {
    const key = fold(tag);
    const { tag: first = tag, count = 0 } = counts.get(key) ?? {};
    counts.set(key, { tag: first, key, count: count + 1 });
  }
  return [...counts.values()].sort((a, b) => compare(a.tag, b.tag));
}

const unaccented = (text: string): string =>
  fold(text)
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .replaceAll('’', "'");

const wordsOf = (search: string): string[] => unaccented(search).match(/[^\s#,]+/g) ?? [];

function foundIn(words: string[], ...texts: (string | undefined)[]): string[] {
  const text = words.length ? unaccented(texts.join('\n')) : '';
  return words.filter((word) => text.includes(word));
}

const isShown = (world: ShelfWorld, show: ShelfFilter['show']): boolean =>
  show === 'all' ||
  (show === 'favourites'
    ? Boolean(world.isFavourite)
    : tagsOf(world).some((tag) => `tag:${fold(tag)}` === show));

/** Those with every word in their name, description or tags. Favourites come first. */
export function findWorlds(
  worlds: ShelfWorld[],
  { search, show }: ShelfFilter,
  order: ShelfOrder,
): ShelfWorld[] {
  const words = wordsOf(search);
  return worlds
    .filter((world) => isShown(world, show))
    .filter((it) => foundIn(words, it.name, it.description, ...tagsOf(it)).length === words.length)
    .sort(
      (a, b) =>
        Number(!a.isFavourite) - Number(!b.isFavourite) || SHELF_ORDERS[order].compare(a, b),
    );
}

/** By name, latest words, note or pins, latest played first. A world's name can narrow the search. */
export function findStories(
  worlds: ShelfWorld[],
  { search, show }: ShelfFilter,
): { world: ShelfWorld; story: Story }[] {
  const words = wordsOf(search);
  return worlds
    .filter((world) => isShown(world, show))
    .flatMap((world) => {
      const ofWorld = foundIn(words, world.name);
      return world.stories
        .filter(({ name, preview, note, pins = [] }) => {
          const own = foundIn(words, name, preview, note, ...pins);
          return own.length && words.every((word) => own.includes(word) || ofWorld.includes(word));
        })
        .map((story) => ({ world, story }));
    })
    .sort((a, b) => b.story.updatedAt - a.story.updatedAt);
}
