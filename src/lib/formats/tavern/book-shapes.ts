// Every lorebook format, brought into the shape of a card's `character_book`.
import { isContainer, isTable, own, type Json, type JsonTable } from '$lib/base/json';
import { asChoice, asFlag, asText, Loose } from '../common/loose';

export interface Book {
  format: string;
  data: JsonTable;
}

/** Renames an entry's fields. Those with no new name go to `extensions`. */
function reshape(entry: JsonTable, names: Record<string, string>, preset: JsonTable): JsonTable {
  const top: [string, Json][] = [];
  const extensions = Object.entries(new Loose(entry.extensions).data);
  for (const [key, value] of Object.entries(entry)) {
    const name = own(names, key);
    if (name && value !== null) top.push([name, value]);
    else if (!name && key !== 'extensions') extensions.push([extensionName(key), value]);
  }
  return { ...preset, ...Object.fromEntries(top), extensions: Object.fromEntries(extensions) };
}

const SNAKE_CASED =
  /^(scanDepth|caseSensitive|\w+Recursion|group[A-Z]\w+|useGroupScoring|automationId|displayIndex|ignoreBudget|outletName|match[A-Z]\w+)$/;

const extensionName = (key: string): string =>
  SNAKE_CASED.test(key) ? key.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`) : key;

const same = (...keys: string[]): Record<string, string> =>
  Object.fromEntries(keys.map((key) => [key, key]));

/** These programs find a key inside a word too, and know no speakers. */
const ANYWHERE = { matchWholeWords: false, scanNames: false };

function fromWorldInfo({ disable, ...entry }: JsonTable): JsonTable {
  const names = {
    ...same('keys', 'secondary_keys', 'content', 'comment', 'name', 'constant', 'selective', 'id'),
    ...{ uid: 'id', key: 'keys', keysecondary: 'secondary_keys', order: 'insertion_order' },
  };
  const enabled = !asFlag(disable) && asFlag(entry.enabled) !== false;
  return reshape(entry, names, { selective: true, enabled });
}

function fromNovelAi(entry: JsonTable): JsonTable {
  const names = { text: 'content', displayName: 'comment', forceActivation: 'constant' };
  const order = new Loose(entry.contextConfig).peek('budgetPriority') ?? null;
  return reshape(
    { ...ANYWHERE, ...entry },
    { ...same('keys', 'enabled'), ...names },
    { insertion_order: order },
  );
}

function fromAgnai(entry: JsonTable): JsonTable {
  const names = { keywords: 'keys', entry: 'content', name: 'comment', weight: 'insertion_order' };
  return reshape(entry, { ...same('enabled', 'priority'), ...names }, {});
}

function fromRisu(entry: JsonTable): JsonTable {
  const keys = { key: 'keys', secondkey: 'secondary_keys' };
  const names = { ...keys, alwaysActive: 'constant', insertorder: 'insertion_order' };
  // RisuAI spells "extentions" so.
  const matchCase = new Loose(entry.extentions).peek('risu_case_sensitive') ?? null;
  const given = entry.mode === 'constant' ? { ...entry, alwaysActive: true } : entry;
  return reshape(
    { ...ANYWHERE, ...given },
    { ...same('content', 'comment', 'selective'), ...names, activationPercent: 'probability' },
    { case_sensitive: matchCase },
  );
}

/** A script that was widely used there takes keys as patterns, with its options after a `#`. */
function fromAiDungeon(entry: JsonTable): JsonTable {
  const written = asText(entry.keys) ?? '';
  const pattern = /#\[|\|/.test(written) && written.replace(/#(\[.*)?$/s, '');
  const names = { ...same('keys'), value: 'content', entry: 'content', title: 'comment' };
  const keys: JsonTable = pattern
    ? { keys: [`/${pattern}/i`], title: entry.title ?? pattern.split(/[|(]/)[0] ?? null }
    : {};
  return reshape({ ...ANYWHERE, ...entry, ...keys }, names, {});
}

/** A folder only holds other entries. */
const risuEntries = (entries: JsonTable[]): JsonTable[] =>
  entries.filter(({ mode }) => mode !== 'folder').map(fromRisu);

const isWorldInfoEntry = (entry: JsonTable): boolean =>
  ['key', 'uid', 'disable', 'keysecondary'].some((field) => field in entry);

/** A card's entry as it is, and a World Info entry, which some cards hold, reshaped. */
export const asCardEntry = (entry: JsonTable): JsonTable =>
  isWorldInfoEntry(entry) ? fromWorldInfo(entry) : entry;

const listed = (entries: Json | undefined): JsonTable[] =>
  isContainer(entries) ? Object.values(entries).filter(isTable) : [];

/** A feed's entries have content too, under a title and with no keys. */
const isBookEntry = (entry: JsonTable): boolean =>
  'content' in entry && (!('title' in entry) || 'keys' in entry || isWorldInfoEntry(entry));

/** Entries with no book around them, as authoring tools and AI Dungeon save them. */
export function findEntryList(data: Json): Book | undefined {
  const cards = isTable(data) ? (data.storyCards ?? data.worldInfo) : data;
  const entries = Array.isArray(cards) ? listed(cards) : [];
  const some = (...marks: string[]): boolean =>
    entries.some((entry) => marks.every((mark) => mark in entry));
  if (some('keys', 'value') || some('keys', 'entry')) {
    return { format: 'AI Dungeon story cards', data: { entries: entries.map(fromAiDungeon) } };
  }
  if (some('content', 'insertorder') || some('content', 'alwaysActive')) {
    return { format: 'RisuAI lorebook', data: { entries: risuEntries(entries) } };
  }
  return some('content', 'keys') || some('content', 'key') ? findBook({ entries }) : undefined;
}

export function findBook(data: JsonTable): Book | undefined {
  if (asChoice(data.spec) === 'lorebook_v3' && isTable(data.data)) {
    return { format: 'Lorebook V3', data: data.data };
  }
  if (asChoice(data.type) === 'risu' && Array.isArray(data.data)) {
    const { data: entries, type, ...book } = data;
    return { format: 'RisuAI lorebook', data: { ...book, entries: risuEntries(listed(entries)) } };
  }
  if (isTable(data.character_book)) return findBook(data.character_book);
  if (!isContainer(data.entries)) return undefined;
  const entries = listed(data.entries);
  if ('lorebookVersion' in data) {
    return { format: 'NovelAI lorebook', data: { ...data, entries: entries.map(fromNovelAi) } };
  }
  if (asChoice(data.kind) === 'memory' || entries.some((it) => 'keywords' in it && 'entry' in it)) {
    return { format: 'Agnai memory book', data: { ...data, entries: entries.map(fromAgnai) } };
  }
  if (entries.length && !entries.some(isBookEntry)) return undefined;
  // Tavern keeps a second copy of a book that came out of a card.
  const { originalData, ...book } = data;
  return { format: entries.some(isWorldInfoEntry) ? 'World Info' : 'Character book', data: book };
}
