import { itemsOf, type Item, type Kind } from '$lib/authoring/edit/items';
import { isKeyed } from '$lib/engine/lore/entry-index';
import { memo } from '$lib/base/memo';
import { estimateTokens } from '$lib/base/tokens';
import { fold } from '$lib/base/text';
import type { Entry, World } from '$lib/engine/world/types';

export interface Shelf {
  kind: Kind;
  title?: string;
  items: Item[];
}

const SECTIONS = ['Always on', 'Keyed', 'Conditional', 'Examples', 'Post instructions'] as const;

export function sectionOf(entry: Entry): (typeof SECTIONS)[number] {
  if (entry.section === 'example') return 'Examples';
  if (entry.section === 'post') return 'Post instructions';
  if (isKeyed(entry)) return 'Keyed';
  return entry.if === undefined ? 'Always on' : 'Conditional';
}

export const tokensOf = memo((entry: Entry) => estimateTokens(entry.text));

function valuesIn(value: unknown): string {
  return typeof value === 'object' && value
    ? Object.values(value).map(valuesIn).join('\n')
    : String(value);
}
const searchText = memo((item: Item) => fold(valuesIn(item)));

/** The items that hold every word, those with the words in their name first. */
function search(items: Item[], query: string): Item[] {
  const words = fold(query).split(/\s+/).filter(Boolean);
  if (!words.length) return items;
  const found = items.filter((item) => words.every((word) => searchText(item).includes(word)));
  const rank = ({ id, name = id }: Item): number =>
    fold(name) === words.join(' ') ? 0 : words.every((word) => fold(name).includes(word)) ? 1 : 2;
  const ranks = new Map(found.map((item) => [item, rank(item)]));
  return found.sort((a, b) => (ranks.get(a) ?? 0) - (ranks.get(b) ?? 0));
}

/** One kind's items as the outline lists them. Entries go by section, or under their group. */
export function shelvesOf(world: World, kind: Kind, query = ''): Shelf[] {
  const items = search(itemsOf(world, kind), query);
  if (kind !== 'entry') return items.length ? [{ kind, items }] : [];
  const groups = new Map(world.groups?.map(({ id, name }) => [id, `In ${name ?? id}`]));
  const shelves = new Map([...SECTIONS, ...groups.values()].map((title) => [title, [] as Item[]]));
  for (const entry of items as Entry[])
    shelves.get(groups.get(entry.group ?? '') ?? sectionOf(entry))?.push(entry);
  return [...shelves].flatMap(([title, held]) => (held.length ? { kind, title, items: held } : []));
}
