// MVU's starting state: `[initvar]` entries and `<initvar>` blocks, parsed and never run.
import { jsonrepair } from 'jsonrepair';
import { FORBIDDEN_KEYS, isTable, nestsDeeperThan, own } from '$lib/base/json';
import type { Json, JsonTable } from '$lib/base/json';
import { LIMITS } from '$lib/base/limits';
import { readYaml } from '../yaml/read-yaml';

const EXTENSIBLE = '$__META_EXTENSIBLE__$';

export const isInitVar = (name: string | undefined): boolean => /\[initvar\]/i.test(name ?? '');

function parse(text: string): unknown {
  if (!text.startsWith('{') && !text.startsWith('/')) return readYaml(text).data;
  try {
    return JSON.parse(jsonrepair(text));
  } catch {
    return undefined;
  }
}

/** The table in an entry or a block, out of its wrappers, or undefined if there is none. */
export function parseInitVar(text: string): JsonTable | undefined {
  const bare = text.replace(/<\/?initvar>/gi, '').replace(/^[ \t]*```.*$/gm, '');
  // A macro that starts a value would read as a table, so it is hidden from the parser.
  const hidden = bare.replace(/\{\{([^{}\n]*)\}\}/g, '⦃$1⦄');
  const data = parse(/^\s*[{/]/.test(hidden) ? hidden.trim() : hidden);
  if (!isTable(data) || nestsDeeperThan(data, LIMITS.nesting - 4)) return undefined;
  return JSON.parse(JSON.stringify(data).replaceAll('⦃', '{{').replaceAll('⦄', '}}')) as JsonTable;
}

/** Tables merge, and anything else replaces. */
export function mergeDeep(base: JsonTable, more: JsonTable): JsonTable {
  const merged = Object.entries(more).map(([key, value]): [string, Json] => {
    const old = own(base, key);
    return [key, isTable(old) && isTable(value) ? mergeDeep(old, value) : value];
  });
  return { ...base, ...Object.fromEntries(merged) };
}

/** `[value, "description"]`. Two texts count only if the second reads as a sentence. */
function isDescribed(list: Json[]): list is [Json, string] {
  const [value, note] = list;
  if (list.length !== 2 || typeof note !== 'string' || note === EXTENSIBLE) return false;
  if (typeof value !== 'string') return true;
  const sentence = /\S+\s\S+\s\S+|\P{ASCII}{5}|[:：，。]/u.test(note.slice(0, 200));
  return value !== EXTENSIBLE && sentence && note.length > value.length;
}

/** MVU state as plain values: no markers, and each description handed to `describe`. */
export function plainState(
  value: Json,
  describe: (path: string[], note: string) => void = () => {},
  path: string[] = [],
): Json {
  if (Array.isArray(value)) {
    if (isDescribed(value)) {
      describe(path, value[1]);
      return plainState(value[0], describe, path);
    }
    return value
      .filter((item) => item !== EXTENSIBLE && !(isTable(item) && item.$arrayMeta))
      .map((item, i) => plainState(item, describe, [...path, String(i)]));
  }
  if (!isTable(value)) return value;
  return Object.fromEntries(
    Object.entries(value)
      .filter(([key]) => key !== '$meta' && key !== '' && !FORBIDDEN_KEYS.has(key))
      .map(([key, item]) => [key, plainState(item, describe, [...path, key])]),
  );
}
