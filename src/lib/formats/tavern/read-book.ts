import { LIMITS } from '$lib/base/limits';
import type { Entry, WorldSettings } from '$lib/engine/world/types';
import { validateWorld } from '$lib/engine/world/validate';
import { valid } from '../common/format-error';
import { Ids } from '../common/ids';
import type { ImportedWorld } from '../items/imported';
import { asText, compact, extraFor, Loose, unless } from '../common/loose';
import { Report } from '../common/report';
import { asCardEntry, type Book } from './book-shapes';
import { POSITION, TAVERN } from './card-parts';
import { isInitVar } from '../mvu/initvar';
import { readBookEntry, type BookContext, type PlacedEntry } from './read-book-entry';
import { withTavernState } from './state';
import { asGame } from './game';

/** Tavern's own settings as shipped, which its lorebooks are written for. */
const BUDGET_PERCENT = 25;
const UNTIL_NOTHING_NEW = 100;

const byPlace = (a: PlacedEntry, b: PlacedEntry): number =>
  a.position - b.position || a.order - b.order;

/** Tavern sorts by position and then by order. We number the places, with the card's text at 0. */
function inOrder(placed: PlacedEntry[]): Entry[] {
  const sorted = placed.toSorted(byPlace);
  const places = sorted.filter((item, i) => !i || byPlace(sorted[i - 1] ?? item, item));
  const before = places.filter(({ position }) => position === POSITION.before).length;
  const nameOf = ({ position, order }: PlacedEntry): string => `${position} ${order}`;
  const ranks = new Map(places.map((at, i) => [nameOf(at), i - before + (i < before ? 0 : 1)]));
  return placed.map((item) => ({ ...item.entry, order: ranks.get(nameOf(item)) }));
}

export function readBookParts(
  book: Loose,
  context: Omit<BookContext, 'mvu'>,
): { entries: Entry[]; settings: WorldSettings } {
  const items = book.items('entries');
  // Past the limit, validation refuses them by their number alone.
  if (items.length > LIMITS.entries) valid(validateWorld({ entries: items }), 'lorebook');
  const mvu = items.some((item) => isInitVar(asText(item.peek('comment') ?? item.peek('name'))));
  const placed = items.map(({ data }) =>
    readBookEntry(new Loose(asCardEntry(data), context.report), { ...context, mvu }),
  );
  if (!placed.length) return { entries: [], settings: {} };
  const settings = compact({
    scanDepth: unless(book.count('scan_depth', 1000), 0),
    recursion: book.flag('recursive_scanning') === false ? 0 : UNTIL_NOTHING_NEW,
    loreBudget: mvu ? 100 : BUDGET_PERCENT,
  });
  return { entries: inOrder(placed), settings };
}

/** A lorebook as a world of entries alone. `title` names one that has no name. */
export function readBook({ format, data }: Book, title: string): ImportedWorld {
  const report = new Report();
  const book = new Loose(data, report);
  const parts = readBookParts(book, { ids: new Ids(), report });
  const [name, description] = [book.word('name') ?? title, book.text('description')];
  const world = compact({
    taleloom: 1,
    name,
    description,
    settings: parts.settings,
    ...withTavernState([], parts.entries, report),
    extra: extraFor(TAVERN, { character_book: book.rest() }),
  });
  const checked = asGame(world, 'lorebook', report);
  return { kind: 'lorebook', format, world: checked, assets: {}, part: true, report };
}
