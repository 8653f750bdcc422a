// Every lorebook format, brought into the shape of a card's `character_book`.
import { isContainer, isTable, own, type Json, type JsonTable } from '$lib/base/json';
import { asChoice, asFlag, Loose } from '../common/loose';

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
  return reshape(entry, { ...same('keys', 'enabled'), ...names }, { insertion_order: order });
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
    given,
    { ...same('content', 'comment', 'selective'), ...names, activationPercent: 'probability' },
    { case_sensitive: matchCase },
  );
}

const isWorldInfoEntry = (entry: JsonTable): boolean =>
  ['key', 'uid', 'disable', 'keysecondary'].some((field) => field in entry);

/** A card's entry as it is, and a World Info entry, which some cards hold, reshaped. */
export const asCardEntry = (entry: JsonTable): JsonTable =>
  isWorldInfoEntry(entry) ? fromWorldInfo(entry) : entry;

const listed = (entries: Json | undefined): JsonTable[] =>
  isContainer(entries) ? Object.values(entries).filter(isTable) : [];

export function findBook(data: JsonTable): Book | undefined {
  if (asChoice(data.spec) === 'lorebook_v3' && isTable(data.data)) {
    return { format: 'Lorebook V3', data: data.data };
  }
  if (asChoice(data.type) === 'risu' && Array.isArray(data.data)) {
    const { data: entries, type, ...book } = data;
    return { format: 'RisuAI lorebook', data: { ...book, entries: listed(entries).map(fromRisu) } };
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
  if (entries.length && !entries.some((entry) => 'content' in entry)) return undefined;
  // Tavern keeps a second copy of a book that came out of a card.
  const { originalData, ...book } = data;
  return { format: entries.some(isWorldInfoEntry) ? 'World Info' : 'Character book', data: book };
}
