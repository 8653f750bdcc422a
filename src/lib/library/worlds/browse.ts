// Finding one world or story among hundreds.
import { memo } from '$lib/base/memo';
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
export const tagsOf = memo(({ ownTags = [], tags = [] }: ShelfWorld) =>
  distinctTags([...ownTags, ...tags]),
);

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

const searched = (...texts: (string | undefined)[]): string => unaccented(texts.join('\n'));
const textOfWorld = memo((it: ShelfWorld) => searched(it.name, it.description, ...tagsOf(it)));
const nameOfWorld = memo(({ name }: ShelfWorld) => searched(name));
const textOfStory = memo((it: Story) => searched(it.name, it.preview, it.note, ...(it.pins ?? [])));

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
    .filter((it) => words.every((word) => textOfWorld(it).includes(word)))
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
  const isFound = (story: Story, world: ShelfWorld): boolean =>
    words.some((word) => textOfStory(story).includes(word)) &&
    words.every((word) => textOfStory(story).includes(word) || nameOfWorld(world).includes(word));
  return worlds
    .filter((world) => isShown(world, show))
    .flatMap((world) =>
      world.stories.filter((story) => isFound(story, world)).map((story) => ({ world, story })),
    )
    .sort((a, b) => b.story.updatedAt - a.story.updatedAt);
}
