import { own, type JsonTable } from '$lib/base/json';
import { slug } from '$lib/base/text';
import type { Entry, KeyOptions, Opening } from '$lib/engine/world/types';
import { allOf, NEVER } from '../common/expression-text';
import type { Ids } from '../common/ids';
import {
  asChoice,
  asFlag,
  asNumber,
  asText,
  compact,
  extraFor,
  unless,
  unlessEmpty,
  type Loose,
} from '../common/loose';
import { readConditions } from './conditions';
import { groupOf, noteHosted, resolvePath, YUMINA, type Context } from './context';
import { startValue } from './variables';
import { withinRange } from '$lib/engine/state/fit';

export const SECONDARY_LOGIC: Record<string, KeyOptions['secondaryLogic']> = {
  AND_ANY: 'any',
  AND_ALL: 'all',
  NOT_ANY: 'none',
  NOT_ALL: 'notAll',
};
const SECTIONS = ['system-presets', 'examples', 'chat-history', 'post-history', 'world-info'];
const DEFAULT_DEPTH = 4;

export function readKeyOptions(item: Loose): KeyOptions {
  const secondaryKeys = unlessEmpty(item.words('secondaryKeywords'));
  const logic = own(SECONDARY_LOGIC, item.word('secondaryKeywordLogic')?.toUpperCase() ?? '');
  return compact({
    secondaryKeys,
    secondaryLogic: unless(logic, 'any'),
    wholeWords: item.flag('matchWholeWords') || undefined,
  });
}

export const isCharacter = (role: unknown): boolean =>
  role === 'character' || role === 'personality';
export const positionOf = (item: Loose): number => asNumber(item.peek('position')) ?? 0;
export const isEnabled = (item: Loose): boolean => asFlag(item.peek('enabled')) ?? true;

export function readOpening(item: Loose, ids: Ids, context: Context): Opening {
  const name = item.word('name');
  const set: JsonTable = {};
  for (const [key, given] of Object.entries(item.part('initialVariables').data)) {
    const id = resolvePath(key, context);
    const variable = own(context.variables, id);
    const value = variable && startValue(given ?? undefined, variable.type);
    if (variable && typeof value === 'number') set[id] = withinRange(value, variable);
    else if (value !== undefined) set[id] = value;
    else context.report.drop('An opening’s starting values that fit no variable', key);
  }
  for (const key of ['initialVariables', 'role', 'enabled', 'position']) item.take(key);
  return compact({
    id: ids.claim(item.word('id') ?? (slug(name ?? '') || 'opening')),
    name,
    text: item.text('content') ?? '',
    set: unlessEmpty(set),
    extra: extraFor(YUMINA, item.rest()),
  });
}

function readPlace(item: Loose): Pick<Entry, 'section' | 'depth'> {
  const section = item.choice('section');
  if (section === 'post-history') return { section: 'post' };
  if (section === 'examples' || asChoice(item.peek('role')) === 'example')
    return { section: 'example' };
  if (section === 'world-info') return { depth: item.count('depth') ?? DEFAULT_DEPTH };
  return section === 'chat-history' ? { depth: item.count('depth') } : {};
}

/** `binding` is the entry's item in `loreUiBindings`. */
export function readEntry(item: Loose, ids: Ids, context: Context, binding?: Loose): Entry {
  const { report } = context;
  const name = item.word('name');
  const id = ids.claim(
    item.word('id') ?? (slug(name ?? item.words('keywords')[0] ?? '') || 'entry'),
  );
  const label = name ?? id;
  const keys = unlessEmpty(item.words('keywords'));
  const forPlayer = asChoice(item.peek('audience')) === 'player';
  const condition = forPlayer ? NEVER : readConditions(item, context);
  const always = item.flag('alwaysSend') && !condition && !asFlag(item.peek('variableBound'));
  const slot = binding?.word('slotId');
  const enabled = item.flag('enabled') ?? true;
  // With nothing to bring it in, Yumina holds an entry until a behavior switches it on.
  const standby = !always && !keys && !condition && !slot;
  const section = asChoice(item.peek('section'));
  if (section && !SECTIONS.includes(section)) {
    report.change('Entries of an unknown section are ordinary ones', label);
  }
  const place = readPlace(item);
  const order = unless(item.number('position'), 0);

  if (forPlayer) report.change('Entries meant for the player are never sent to the model', label);
  else if (enabled && standby) {
    report.change('Entries with no keys or condition stay off until a behavior needs them', label);
  } else if (!always && !standby && !place.section && place.depth === undefined) {
    report.change('Keyed entries above the history now go just before the newest message', label);
  }
  if (/^(user|assistant)$/.test(asText(item.peek('apiRole')) ?? '')) {
    report.change('Entries spoken as the player or the narrator are sent as instructions', label);
  }
  noteHosted(asText(item.peek('portrait')), label, report);
  if (item.peek('voice')) report.drop('Voices', label);
  if (asChoice(item.peek('role')) === 'system') item.take('role');

  return compact({
    id,
    name,
    text: item.text('content') ?? '',
    ...place,
    keys,
    ...readKeyOptions(item),
    if: allOf([condition, binding && readConditions(binding, context)]),
    always: (always && keys && true) || undefined,
    enabled: enabled && !standby ? undefined : false,
    group: groupOf(item, context),
    slot,
    order,
    // Yumina fills its budget in the order of position.
    priority: order && !always ? -order : undefined,
    spreads: item.flag('preventRecursion') ? false : undefined,
    matchIn: item.flag('excludeRecursion') ? 'story' : undefined,
    extra: extraFor(YUMINA, item.rest(), enabled && standby ? { standby } : undefined),
  });
}
