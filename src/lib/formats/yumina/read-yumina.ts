import { isContainer, type JsonTable } from '$lib/base/json';
import { slug } from '$lib/base/text';
import type { Entry, Group, Portrait, World, WorldSettings } from '$lib/engine/world/types';
import { validateWorld } from '$lib/engine/world/validate';
import { NEVER } from '../common/expression-text';
import { valid } from '../common/format-error';
import { Ids } from '../common/ids';
import type { ImportedWorld } from '../items/imported';
import {
  asChoice,
  asFlag,
  asNumber,
  asText,
  compact,
  extraFor,
  Loose,
  unless,
  unlessEmpty,
} from '../common/loose';
import { NAMED_AFTER_FILE, Report } from '../common/report';
import { readAudio } from './audio';
import { readBehaviors } from './behaviors';
import { noteHosted, UNPLACED, YUMINA, type Context } from './context';
import { readCustomUi } from './custom-ui';
import { isCharacter, isEnabled, positionOf, readEntry, readOpening } from './entries';
import { readGroup } from './groups';
import { readPresentation } from './presentation';
import { readVariables } from './variables';

export const PINNED_NOTE = 'pinned-note';
const DEFAULT_ROUNDS = 5;

/** Parts that are kept for export but do nothing here. */
const UNUSED_PARTS = {
  replyRules: 'Reply rules',
  systems: 'Game modules',
  scenes: 'Scenes of game modules',
  game: 'The hosted game',
  characters: 'Characters in a shape that Yumina no longer reads',
  lorebookEntries: 'Entries in a shape that Yumina no longer reads',
  uiBlueprint: 'An interface in a shape that Yumina no longer reads',
  sealed: 'Protected content, which only Yumina can open',
  voice: 'Voices',
  narratorVoice: 'Voices',
  imageLora: 'Generated pictures',
  illustrationLora: 'Generated pictures',
};
const UNUSED_SETTINGS = {
  systemPrompt: 'A system prompt in a shape that Yumina no longer reads',
  greeting: 'A greeting in a shape that Yumina no longer reads',
  multiplayer: 'Multiplayer',
  narratorVoice: 'Voices',
  structuredOutput: 'Asking for replies as JSON, though such a reply is still read',
  temperature: 'Sampling settings, since your connection’s own are used',
};

function noteUnused(owner: Loose, parts: Record<string, string>, report: Report): void {
  for (const [key, what] of Object.entries(parts)) {
    const value = owner.peek(key);
    if (!value || (isContainer(value) && !unlessEmpty(value))) continue;
    report.drop(what);
    if (!Array.isArray(value)) continue;
    for (const item of value) report.drop(what, new Loose(item).word('name', 'id'));
  }
}

function readSettings(settings: Loose, behaviors: Loose[]): WorldSettings {
  const depths = behaviors.map((item) => Math.floor(asNumber(item.peek('maxChainDepth')) ?? 0));
  const rounds = depths.reduce((most, depth) => Math.max(most, depth), DEFAULT_ROUNDS);
  const shown = settings.choice('variablesToAi');
  return compact({
    playerName: settings.word('playerName'),
    scanDepth: settings.count('lorebookScanDepth'),
    recursion: unless(settings.count('lorebookRecursionDepth', 10), 0),
    loreBudget: settings.number('lorebookBudgetPercent', 0, 100) || 100,
    loreTokens: unless(settings.count('lorebookBudgetCap'), 0),
    historyLimit: unless(settings.count('historyLimit'), 0),
    rounds: unless(Math.min(rounds, 20), DEFAULT_ROUNDS),
    showState: shown === 'changed' || shown === 'none' ? shown : undefined,
  });
}

function readPinnedNote(note: Loose, ids: Ids): Entry[] {
  const text = note.text('content');
  if (!text) return [];
  const depth = note.count('depth') ?? 1;
  return [{ id: ids.claim(PINNED_NOTE), name: 'Pinned note', text, depth }];
}

function readPortraits(characters: Loose[]): Portrait[] {
  const ids = new Ids();
  return characters.flatMap((item) => {
    const [name, file] = [item.word('name'), item.peek('portrait')];
    if (!name || !file || typeof file !== 'string') return [];
    return [{ id: ids.claim(slug(name) || 'portrait'), name, file }];
  });
}

type Texts = Pick<World, 'openings' | 'entries' | 'character' | 'portraits'>;

/** Greetings that are off or empty go to `unused`. */
function readTexts(world: Loose, unused: JsonTable[], context: Context): Texts {
  const all = world.items('entries');
  const sorted = all.toSorted((a, b) => positionOf(a) - positionOf(b));
  const greetings = sorted.filter((item) => asChoice(item.peek('role')) === 'greeting');
  const characters = all.filter(
    (item) => isEnabled(item) && isCharacter(asChoice(item.peek('role'))),
  );
  const bindings = new Map(world.items('loreUiBindings').map((it) => [it.word('entryId'), it]));
  const [openingIds, entryIds] = [new Ids(), new Ids()];
  const openings = greetings.flatMap((item) => {
    if (isEnabled(item) && item.text('content')) return [readOpening(item, openingIds, context)];
    unused.push(item.data);
    context.report.drop('Greetings that are empty or switched off', item.word('name', 'id'));
    return [];
  });
  const entries = all
    .filter((item) => asChoice(item.peek('role')) !== 'greeting')
    .map((item) => readEntry(item, entryIds, context, bindings.get(item.word('id') ?? '')));
  return {
    character: characters[0]?.word('name'),
    openings,
    entries: [...entries, ...readPinnedNote(world.part('settings').part('pinnedNote'), entryIds)],
    portraits: unlessEmpty(readPortraits(characters)),
  };
}

/** A Yumina world of any schema version, or a bundle. `title` names one that has no name. */
export function readYumina(data: JsonTable, title: string): ImportedWorld {
  const report = new Report();
  const source = new Loose(data, report);
  const bundle = source.take('bundleVersion') !== undefined;
  if (!source.word('name')) report.change(NAMED_AFTER_FILE, title);
  const bookIds = new Ids();
  const books = source
    .items('worldbooks')
    .map((book) => ({ book, id: bookIds.claim(book.word('id') ?? 'group') }));
  const groupIds = new Set(books.map(({ id }) => id));
  const context: Context = { report, variables: {}, named: new Map(), groupIds };
  const tracking = asFlag(source.part('continuity').peek('enabled')) !== false;
  readVariables(source.items('variables'), tracking, context);

  const unused = { entries: [], components: [], customUI: [] };
  const rules = [...source.items('rules'), ...source.items('reactions')];
  const parts = {
    ...readTexts(source, unused.entries, context),
    behaviors: readBehaviors(rules, context),
    ...readPresentation(source, unused.components, context),
    audio: readAudio(source, context),
    ui: readCustomUi(source, unused.customUI),
  };
  const groups: Group[] = books.map(({ book, id }) => readGroup(book, id, context));
  if (groupIds.has(UNPLACED) && !groups.some(({ id }) => id === UNPLACED)) {
    groups.push({ id: UNPLACED, name: 'Unplaced', if: NEVER });
  }
  noteUnused(source, UNUSED_PARTS, report);
  noteUnused(source.part('settings'), UNUSED_SETTINGS, report);
  if (Array.isArray(data.settings)) {
    for (const field of data.settings) {
      report.drop('The bundle’s install form', new Loose(field).word('label', 'id'));
    }
  }
  const avatar = asText(source.peek('avatar')) ?? '';
  noteHosted(avatar, 'the cover', report);
  const passages = [...parts.openings, ...parts.entries].map((it) => [it.name ?? it.id, it.text]);
  for (const [name = '', text = ''] of [...passages, ...Object.entries(parts.ui?.files ?? {})]) {
    if (text.includes('@asset:')) noteHosted('@asset:', name, report);
  }
  source.take('version');
  source.take('yuminaOrigin');

  const world = compact({
    taleloom: 1,
    id: source.word('id'),
    name: source.word('name') ?? title,
    description: source.text('description'),
    author: source.word('author'),
    language: source.word('language'),
    tags: unlessEmpty(source.words('tags')),
    cover: /^(https?|data):/.test(avatar) ? source.word('avatar') : undefined,
    settings: readSettings(source.part('settings'), rules),
    ...parts,
    groups: unlessEmpty(groups),
    variables: context.variables,
    extra: extraFor(
      YUMINA,
      source.rest(),
      Object.fromEntries(Object.entries(unused).filter(([, items]) => items.length)),
    ),
  });
  return {
    kind: 'world',
    format: bundle ? 'Yumina bundle' : 'Yumina world',
    world: valid(validateWorld(world), 'world'),
    assets: {},
    part: bundle,
    report,
  };
}
