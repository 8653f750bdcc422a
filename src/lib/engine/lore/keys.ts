import { RE2JS } from 're2js';
import { fold } from '$lib/base/text';
import type { Entry, KeyOptions } from '../world/types';

const WORD_CHARACTER = /[\p{L}\p{M}\p{N}_]/u;
const UNSPACED_SCRIPT =
  /[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;
/** Matching takes time with a pattern's size, and `x{1,999}` is a thousand steps. */
const LARGEST_PATTERN = 2000;
const PATTERN_KEY = /^\/(.+)\/([gimsuy]*)$/s;

/** Text to seek keys in, prepared once. */
export class Haystack {
  readonly folded: string;
  readonly exact: string;

  constructor(text: string) {
    this.exact = text.normalize('NFKC');
    this.folded = fold(text);
  }
}

const joinsWords = (char: string | undefined): boolean =>
  char !== undefined && WORD_CHARACTER.test(char) && !UNSPACED_SCRIPT.test(char);

/** A boundary is needed only where both the key's edge and its neighbour are parts of spaced words. */
export function standsAlone(text: string, start: number, end: number): boolean {
  const runsOn = (at: number): boolean =>
    joinsWords([...text.slice(Math.max(0, at - 2), at)].at(-1)) &&
    joinsWords([...text.slice(at, at + 2)][0]);
  return !runsOn(start) && !runsOn(end);
}

const clearOfAscii = (text: string, start: number, end: number): boolean =>
  !/\w/.test(text.charAt(start - 1) + text.charAt(end));

export const isPatternKey = (key: string): boolean => PATTERN_KEY.test(key.trim());

const patterns = new Map<string, RE2JS | undefined>();

/** A `/pattern/` key in an engine that cannot hang. Undefined if that engine cannot run it. */
export function compilePattern(key: string, matchCase = false): RE2JS | undefined {
  const cacheKey = `${matchCase}${key}`;
  if (patterns.has(cacheKey)) return patterns.get(cacheKey);
  const [, source, letters = ''] = PATTERN_KEY.exec(key.trim()) ?? [];
  if (source === undefined) return undefined;
  const flags =
    RE2JS.LOOKBEHINDS |
    (letters.includes('i') || !matchCase ? RE2JS.CASE_INSENSITIVE : 0) |
    (letters.includes('m') ? RE2JS.MULTILINE : 0) |
    (letters.includes('s') ? RE2JS.DOTALL : 0);
  try {
    const pattern = RE2JS.compile(RE2JS.translateRegExp(source.normalize('NFC')), flags);
    patterns.set(cacheKey, pattern.programSize() > LARGEST_PATTERN ? undefined : pattern);
  } catch {
    patterns.set(cacheKey, undefined);
  }
  return patterns.get(cacheKey);
}

export function hasKey(
  haystack: Haystack,
  key: string,
  { wholeWords, matchCase, looseWords }: KeyOptions & Pick<Entry, 'looseWords'>,
): boolean {
  if (compilePattern(key, matchCase || looseWords)?.test(haystack.exact)) return true;
  const text = matchCase ? haystack.exact : haystack.folded;
  const needle = (matchCase ? key.normalize('NFKC') : fold(key)).trim();
  if (!needle) return false;
  if (!wholeWords || (looseWords && /\s/.test(needle))) return text.includes(needle);
  const isWord = looseWords ? clearOfAscii : standsAlone;
  for (let at = text.indexOf(needle); at >= 0; at = text.indexOf(needle, at + 1)) {
    if (isWord(text, at, at + needle.length)) return true;
  }
  return false;
}

export function secondaryKeysPass(
  { secondaryKeys = [], secondaryLogic = 'any' }: KeyOptions,
  has: (key: string) => boolean,
): boolean {
  const keys = secondaryKeys.filter((key) => key.trim());
  if (!keys.length) return true;
  if (secondaryLogic === 'any' || secondaryLogic === 'none')
    return keys.some(has) === (secondaryLogic === 'any');
  return keys.every(has) === (secondaryLogic === 'all');
}

/** The first key that is in the text, provided that the secondary keys agree. */
export function matchingKey(
  haystack: Haystack,
  keys: string[],
  options: KeyOptions,
): string | undefined {
  const has = (key: string): boolean => hasKey(haystack, key, options);
  const key = keys.find(has);
  return key !== undefined && secondaryKeysPass(options, has) ? key : undefined;
}
