import { parse } from 'yaml';
import { isTable, nestsDeeperThan, type Json } from '$lib/base/json';
import { LIMITS } from '$lib/base/limits';
import { readOperand } from '$lib/engine/reply/directive';

const OPENS_CONTAINER = /^[[{](?!\{)/;
/** Leaves room for the world's own levels around the value. */
const DEEPEST = LIMITS.nesting - 8;

function readContainer(text: string): Json {
  try {
    // YAML's flow style is JSON that forgives missing quotes, and it refuses an unclosed bracket.
    return JSON.parse(JSON.stringify(parse(text, { logLevel: 'error' }))) as Json;
  } catch {
    throw new Error('Write a list as [rope, lamp] and a table as {name: Ada, trust: 3}.');
  }
}

/** Reads `3`, `true`, `rope`, `"3"`, `[rope, lamp]` or `{hp: 3}`. Throws if it is unfinished. */
export function readLoose(typed: string): Json | undefined {
  const text = typed.trim();
  if (text.length > LIMITS.valueSize) throw new Error('It is past the limit of 1 MB for a value.');
  if (!OPENS_CONTAINER.test(text)) {
    const value = readOperand(text, text.startsWith('{{'));
    return typeof value === 'number' && !Number.isFinite(value) ? text : value;
  }
  const value = readContainer(text);
  if (nestsDeeperThan(value, DEEPEST)) throw new Error(`It is nested past ${DEEPEST} levels.`);
  return value;
}

/** The text that `readLoose` reads back as this value. */
export function writeLoose(value: Json | undefined): string {
  const isPlain =
    typeof value === 'string' && !OPENS_CONTAINER.test(value.trim()) && !value.includes('\n');
  return isPlain && readLoose(value) === value ? value : (JSON.stringify(value) ?? '');
}

export type Wanted = 'list' | 'amounts' | 'faces' | 'table';

/** Where only a list or only a table will do, its brackets may be left off. */
export function readShaped(typed: string, shape?: Wanted): Json | undefined {
  const text = typed.trim();
  if (!shape || !text) return readLoose(text);
  const [open, close] = shape === 'table' ? '{}' : '[]';
  const value = readLoose(text.charAt(0) === open ? text : `${open}${text}${close}`);
  if (shape === 'table' ? !isTable(value) : !Array.isArray(value))
    throw new Error(`Write a ${shape === 'table' ? 'table, as {amount: 3}' : 'list, as [a, b]'}.`);
  if (shape === 'amounts' && !(value as Json[]).every((n) => typeof n === 'number' && n >= 0))
    throw new Error('Write numbers of 0 or more, with commas between them.');
  if (
    shape === 'faces' &&
    !(value as Json[]).every((n) => Number.isSafeInteger(n) && Number(n) > 0)
  )
    throw new Error('Write whole numbers of 1 or more, with commas between them.');
  return value;
}
