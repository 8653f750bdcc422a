import type { JsonTable } from '$lib/base/json';
import type { Entry, Opening, World } from '$lib/engine/world/types';
import { asNumber, asText, keptFor, Loose, over } from '../common/loose';
import type { Report } from '../common/report';
import { CARD_TEXTS, DEFAULT_DEPTH, DEFAULT_ORDER, DEPTH_PROMPT } from './card-parts';
import { PLAY_THE_CHARACTER, POSITION, SCANNED, SELECTIVE_LOGIC, TAVERN } from './card-parts';
import { writeRegexScripts } from './regex-scripts';

const needsOurEngine = ({ group, slot, each, text }: Entry): boolean =>
  Boolean(group ?? slot ?? each) || /\{\{\s*=/.test(text);

const isPlain = (entry: Entry): boolean =>
  !entry.keys && entry.if === undefined && entry.enabled !== false && !needsOurEngine(entry);

function positionOf({ depth, section }: Entry, place: number | undefined): number {
  if (section === 'post') return POSITION.depth;
  const inNote = place === 2 || place === 3;
  if (depth !== undefined) return inNote && depth === DEFAULT_DEPTH ? place : POSITION.depth;
  if (place !== undefined && place !== POSITION.depth && !inNote) return place;
  return section === 'example' ? 5 : POSITION.before;
}

function writeEntry(entry: Entry, id: number, report: Report): JsonTable {
  const { place, decorators, heldOff, untitled, ...rest } = keptFor(TAVERN, entry);
  const { keys = [], secondaryKeys, secondaryLogic = 'any' } = entry;
  const level = entry.level ?? +(entry.matchIn === 'entries');
  const needsState = (entry.if !== undefined && !decorators) || needsOurEngine(entry);
  if (needsState) {
    const what = 'In other programs, entries that depend on the game’s state are off';
    report.change(what, entry.name ?? entry.id);
  }
  const position = positionOf(entry, asNumber(place));
  const stillHeld = Boolean(heldOff) && entry.enabled === false;
  const base = { id, use_regex: false, secondary_keys: [], ...rest };
  const extensions = {
    position,
    depth:
      entry.section === 'post'
        ? 0
        : position === POSITION.depth
          ? entry.depth
          : (new Loose(rest.extensions).peek('depth') ?? DEFAULT_DEPTH),
    selectiveLogic: SELECTIVE_LOGIC.indexOf(secondaryLogic),
    probability: entry.chance ?? 100,
    useProbability: true,
    match_whole_words: entry.wholeWords ?? false,
    case_sensitive: entry.matchCase,
    scan_depth: entry.scanDepth,
    exclude_recursion: entry.matchIn === 'story',
    prevent_recursion: entry.spreads === false,
    delay_until_recursion: level > 1 ? level : level === 1,
    ...Object.fromEntries(
      Object.entries(SCANNED).flatMap(([field, id]) =>
        entry.scanAlso?.includes(id) ? [[field, true]] : [],
      ),
    ),
    group: entry.pools?.join(', '),
    group_override: entry.preferred,
    group_weight: entry.weight ?? 100,
    use_group_scoring: entry.scored,
    ignore_budget: entry.ignoreBudget,
    ...{ sticky: entry.sticky, cooldown: entry.cooldown, delay: entry.delay },
  };
  return over(base, {
    keys,
    secondary_keys: secondaryKeys,
    comment: entry.name === untitled ? '' : (entry.name ?? ''),
    content: `${asText(decorators) ?? ''}${entry.text}`,
    // A keyless entry that is off has `spreads` or this mark only if it came as a constant.
    constant:
      entry.always ??
      (!keys.length &&
        (entry.enabled !== false || !!entry.spreads || !!rest.constant || !('id' in rest))),
    selective: secondaryKeys !== undefined || !rest.secondary_keys,
    enabled: !needsState && (stillHeld || entry.enabled !== false),
    insertion_order: DEFAULT_ORDER + (entry.priority ?? 0),
    position: position === POSITION.before ? 'before_char' : 'after_char',
    extensions: over({}, extensions),
  });
}

function writeBook(entries: Entry[], { name, settings }: World, report: Report): JsonTable {
  const lastId = entries.reduce(
    (most, it) => Math.max(most, asNumber(keptFor(TAVERN, it).id) ?? -1),
    -1,
  );
  return over(
    { name, extensions: {} },
    {
      scan_depth: settings?.scanDepth,
      recursive_scanning: Boolean(settings?.recursion),
      entries: entries.map((entry, i) => writeEntry(entry, lastId + 1 + i, report)),
    },
  );
}

/** With its `<initvar>` block back where it stood, or else at the end. */
function greetingOf(opening: Opening): string {
  const { text } = opening;
  const { initvar, ahead } = keptFor(TAVERN, opening);
  const found = ahead ? text.lastIndexOf(String(ahead)) : -1;
  const at = found < 0 ? text.length : found;
  return text.slice(0, at) + (asText(initvar) ?? '') + text.slice(at);
}

/** A V3 card that plays in Tavern as much of the world as Tavern can. */
export function writeCard(world: World, report: Report): JsonTable {
  const { besideData, reading, ...rest } = keptFor(TAVERN, world);
  if (Object.keys(world.variables).length || world.behaviors.length || world.actions || world.ui) {
    report.change(
      'Other programs play only its text, without our variables, behaviors and actions',
    );
  }
  const inField = new Set<Entry>();
  const take = (id: string): Entry | undefined => {
    const entry = world.entries.find((it) => it.id === id && isPlain(it));
    if (entry) inField.add(entry);
    return entry;
  };
  const texts = Object.fromEntries(CARD_TEXTS.map((it) => [it.fields[0], take(it.id)?.text ?? '']));
  const note = take(DEPTH_PROMPT);
  const lore = world.entries.filter((entry) => !inField.has(entry));
  const { name: bookName, ...book } = writeBook(lore, world, report);
  const keptBook = new Loose(rest.character_book).data;
  const [first = '', ...alternates] = world.openings.map(greetingOf);
  const { narrator = '' } = world.settings ?? {};
  const data = over(
    { character_version: '', group_only_greetings: [], ...rest },
    {
      name: world.name,
      nickname: world.character,
      ...texts,
      first_mes: first,
      alternate_greetings: alternates,
      system_prompt: narrator === PLAY_THE_CHARACTER ? '' : narrator,
      creator_notes: world.description ?? '',
      creator: world.author ?? '',
      tags: world.tags ?? [],
      character_book: lore.length ? { name: keptBook.name ?? bookName, ...book } : undefined,
      extensions: over(
        {},
        {
          depth_prompt: note && { prompt: note.text, depth: note.depth ?? DEFAULT_DEPTH },
          regex_scripts: writeRegexScripts(world.rewrites),
        },
      ),
    },
  );
  return { ...new Loose(besideData).data, spec: 'chara_card_v3', spec_version: '3.0', data };
}
