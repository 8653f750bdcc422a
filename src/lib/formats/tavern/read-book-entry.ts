import { isContainer } from '$lib/base/json';
import { slug } from '$lib/base/text';
import type { Entry } from '$lib/engine/world/types';
import type { Ids } from '../common/ids';
import {
  asFlag,
  asNumber,
  compact,
  extraFor,
  unless,
  unlessEmpty,
  type Loose,
} from '../common/loose';
import type { Report } from '../common/report';
import {
  DEFAULT_DEPTH,
  DEFAULT_ORDER,
  POSITION,
  SCANNED,
  SELECTIVE_LOGIC,
  TAVERN,
} from './card-parts';
import { applyDecorators } from './decorators';
import { isInitVar } from '../mvu/initvar';

export interface BookContext {
  ids: Ids;
  report: Report;
  /** The book is for MVU, which switches whole-word matching off. */
  mvu: boolean;
}

export interface PlacedEntry {
  entry: Entry;
  /** Tavern's position and order, from which ours is worked out. */
  position: number;
  order: number;
}

const UNUSED: [field: RegExp, what: string][] = [
  [/^vectorized$/, 'Matching by meaning (keys still work)'],
  [/^(characterFilter|character_filter)$/, 'Filters by character'],
  [/^automation_id$/, 'Scripts that an entry starts'],
  [/^triggers$/, 'Filters by the kind of request'],
  [/^match_creator_notes$/, 'Seeking keys in the creator’s notes'],
];

function isSet(value: unknown): boolean {
  return isContainer(value) ? Object.values(value).some(isSet) : !!value && value !== 'false';
}

function readKeys(item: Loose, x: Loose, { mvu }: BookContext): Partial<Entry> {
  const keys = item.words('keys');
  const selective = item.flag('selective');
  const secondary = item.words('secondary_keys');
  if (secondary.length && !selective) item.keep('secondary_keys');
  const secondaryKeys = selective ? unlessEmpty(secondary) : undefined;
  const logic = SELECTIVE_LOGIC[x.count('selectiveLogic') ?? item.count('selectiveLogic') ?? 0];
  const matchCase = [x.flag('case_sensitive'), item.flag('case_sensitive')];
  return {
    keys: unlessEmpty(keys),
    secondaryKeys,
    secondaryLogic: secondaryKeys && unless(logic, 'any'),
    // MVU switches off whole words and names, which SillyTavern ships with on.
    wholeWords: (x.flag('match_whole_words') ?? (!mvu && keys.length > 0)) || undefined,
    matchCase: (matchCase[0] ?? matchCase[1]) || undefined,
    looseWords: keys.length > 0 || undefined,
    scanNames: (keys.length > 0 && (x.flag('scanNames') ?? !mvu)) || undefined,
    scanAlso: unlessEmpty(
      Object.entries(SCANNED).flatMap(([field, id]) => (x.flag(field) ? id : [])),
    ),
    scanDepth: x.count('scan_depth', 1000),
  };
}

function readChance(item: Loose, x: Loose): Partial<Entry> {
  const pools = unlessEmpty(x.words('group'));
  const rolled = x.flag('useProbability') ?? true;
  const chance = unless(x.number('probability', 0, 100) ?? item.number('probability', 0, 100), 100);
  return {
    chance: rolled ? chance : undefined,
    sticky: unless(x.count('sticky'), 0),
    cooldown: unless(x.count('cooldown'), 0),
    delay: unless(x.count('delay'), 0),
    pools,
    weight: unless(x.number('group_weight', 0), 100),
    preferred: x.flag('group_override') || undefined,
    scored: x.flag('use_group_scoring') || undefined,
  };
}

function readPlace(position: number, text: string, x: Loose): Partial<Entry> {
  const depth = x.count('depth') ?? DEFAULT_DEPTH;
  if (position === POSITION.depth) return { depth };
  if (depth !== DEFAULT_DEPTH) x.keep('depth');
  // 2 and 3 are the Author's Note, and 5 and 6 are beside the examples.
  if (position === 2 || position === 3) return { depth: DEFAULT_DEPTH };
  const dialogue = (position === 5 || position === 6) && /<START>|^\{\{\w+\}\}:/im.test(text);
  return dialogue ? { section: 'example' } : {};
}

/** An entry may be kept for swipes, impersonation or other requests that are not a turn. */
function isInNormalTurns(x: Loose): boolean {
  const kinds = x.peek('triggers');
  return !Array.isArray(kinds) || !kinds.length || kinds.includes('normal');
}

export function readBookEntry(item: Loose, context: BookContext): PlacedEntry {
  const { report } = context;
  const x = item.part('extensions');
  const title = item.word('comment') ?? item.word('name');
  const name = title ?? item.words('keys')[0];
  const text = item.text('content') ?? '';
  const side = item.choice('position') ?? 'before_char';
  const position = x.count('position') ?? asNumber(side) ?? (side === 'before_char' ? 0 : 1);
  const order = item.number('insertion_order') ?? item.number('order') ?? DEFAULT_ORDER;
  const enabled = item.flag('enabled') ?? true;
  const [prevent, exclude] = [x.flag('prevent_recursion'), x.flag('exclude_recursion')];
  const delayed = x.take('delay_until_recursion');
  const level = Math.max(0, Math.floor(asNumber(delayed) ?? +(asFlag(delayed) ?? 0)));

  const { entry, header, ignored } = applyDecorators({
    id: context.ids.claim(
      slug(name ?? '')
        .slice(0, 48)
        .toWellFormed() || 'entry',
    ),
    name,
    text,
    ...readPlace(position, text, x),
    ...readKeys(item, x, context),
    always: item.flag('constant') || undefined,
    enabled: unless(enabled, true),
    priority: unless(order - DEFAULT_ORDER, 0),
    ignoreBudget: x.flag('ignore_budget') || undefined,
    matchIn: exclude ? 'story' : undefined,
    level: unless(level, 0),
    ...readChance(item, x),
  });

  const label = name ?? entry.id;
  const { always } = entry;
  const unreachable = (!always && !entry.keys) || (level > 0 && exclude) || !isInNormalTurns(x);
  if (isInitVar(title)) entry.enabled = false;
  else if (unreachable && entry.enabled !== false) {
    entry.enabled = false;
    report.change('Entries that no key can bring in are switched off', label);
  } else if (!always && enabled && entry.depth === undefined && !entry.section) {
    report.change('Keyed entries above the history now go just before the newest message', label);
  }
  // Here an entry with no keys is always on by itself, and by default brings in no other.
  entry.always = entry.keys && always;
  entry.spreads = prevent ? false : always;

  if (position === POSITION.outlet) report.change('Entries for an outlet go with the rest', label);
  if (x.peek('role') && asNumber(x.peek('role')) !== 0) {
    if (position === POSITION.depth) {
      report.change('Entries spoken as the player or the narrator are sent as instructions', label);
    }
  } else x.take('role');
  for (const decorator of ignored) report.drop('Decorators', `${decorator} in ${label}`);
  for (const [field, value] of Object.entries(x.data)) {
    const unused = isSet(value) && UNUSED.find(([pattern]) => pattern.test(field));
    if (unused) report.drop(unused[1], label);
  }
  const kept = {
    id: asNumber(item.peek('id')) ?? item.peek('id'),
    place: unless(position, POSITION.before),
    decorators: header,
    constant: (always && prevent && !entry.keys && entry.enabled === false) || undefined,
    untitled: title ? undefined : name,
    heldOff: (enabled && entry.enabled === false) || undefined,
  };
  entry.extra = extraFor(TAVERN, item.rest(), kept);
  return { entry: compact(entry), position, order };
}
