import { own } from '$lib/base/json';
import type { Entry } from '$lib/engine/world/types';
import { allOf } from '../common/expression-text';
import { greetingId } from './card-parts';

/** A timer that no story outlasts, in messages. */
const FOR_GOOD = 1_000_000;

/** What a decorator changes, or undefined if it cannot be obeyed. */
type Decorator = (value: string, entry: Entry) => Partial<Entry> | undefined;

const counted =
  (apply: (count: number, entry: Entry) => Partial<Entry>): Decorator =>
  (value, entry) =>
    /^\d{1,9}$/.test(value) ? apply(+value, entry) : undefined;

const onlyIf = (condition: (count: number) => string): Decorator =>
  counted((count, entry) => ({ if: allOf([entry.if, condition(count)]) }));

const secondary =
  (secondaryLogic: Entry['secondaryLogic']): Decorator =>
  (value, entry) => {
    const secondaryKeys = value.split(',').flatMap((key) => key.trim() || []);
    return entry.secondaryKeys ? undefined : { secondaryKeys, secondaryLogic };
  };

const DECORATORS: Record<string, Decorator> = {
  activate: () => ({ always: true }),
  dont_activate: () => ({ enabled: false }),
  activate_only_after: onlyIf((count) => `turn >= ${count}`),
  activate_only_every: onlyIf((count) => `turn % ${count || 1} == 0`),
  keep_activate_after_match: () => ({ sticky: FOR_GOOD }),
  dont_activate_after_match: () => ({ cooldown: FOR_GOOD }),
  is_greeting: onlyIf((index) => `opening == "${greetingId(index)}"`),
  scan_depth: counted((scanDepth) => ({ scanDepth })),
  additional_keys: secondary(undefined),
  exclude_keys: secondary('none'),
  depth: counted((depth) => ({ depth })),
  position: () => ({ depth: undefined }),
  ignore_on_max_context: () => ({ priority: -FOR_GOOD }),
};

export interface Decorated {
  entry: Entry;
  /** The decorator lines as written, for export. */
  header?: string;
  ignored: string[];
}

/** Takes V3's `@@name value` lines off the top of an entry's text, and obeys them. */
export function applyDecorators(plain: Entry): Decorated {
  const header = /^(?:\s*@@.*(?:\r?\n|$))+/.exec(plain.text)?.[0];
  if (!header) return { entry: plain, ignored: [] };
  const entry = { ...plain, text: plain.text.slice(header.length) };
  const obeyed = new Set<string>();
  const ignored: string[] = [];
  let needsFallback = false;
  for (const [, fallback, name = '', value = ''] of header.matchAll(/@@(@?)(\w*)(.*)/g)) {
    if (fallback && !needsFallback) continue;
    const changes = own(DECORATORS, name)?.(value.trim(), entry);
    needsFallback = !changes;
    if (changes) obeyed.add(name);
    else ignored.push(`@@${name}`);
    Object.assign(entry, changes);
  }
  // Whatever their order, `position` beats `depth`, and `activate` beats `dont_activate`.
  if (obeyed.has('position')) entry.depth = undefined;
  if (obeyed.has('activate')) entry.enabled = plain.enabled;
  return { entry, header, ignored };
}
