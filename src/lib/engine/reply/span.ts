import type { Reading } from './reading';

export interface Closer {
  /** Where the closer is, or where the search gave up. */
  end: number;
  closed: boolean;
  /** Commas and semicolons that are outside any quotes or nested brackets. */
  separators: number[];
}

const AFTER_QUOTE = /\s{0,20}(?:[\]}),:;，]|$)/y;
/** An apostrophe may stand inside these, or a lone bracket, but not both: that is more likely prose. */
const SHORT_QUOTE =
  /['‘“](?:[^'’”\n]{0,300}|(?:[^[\]\n]|\[[^[\]\n]{0,80}\]){0,300}?)['’”](?=\s{0,20}[\]}),:;，])/y;
const UNFINISHED_QUOTE = /['‘“][^'’”\n]{0,300}['’”]?$/y;
const CLOSES_NEXT = /\s{0,20}[\])]/y;
const BLANK_LINE = /\n[ \t\r]*\n/y;
const CLOSERS: Record<string, string> = { '[': ']', '{': '}' };

/** The last index of the quoted text that opens here, or `start` if the mark is only punctuation. */
function skipQuote(reading: Reading, start: number): number {
  const { text } = reading;
  if (!/[\s:：{[(,=]/.test(text.charAt(start - 1))) return start;
  if (reading.streaming && reading.at(UNFINISHED_QUOTE, start)) return text.length;
  if (text[start] !== '"') return start + (reading.at(SHORT_QUOTE, start)?.[0].length ?? 1) - 1;
  for (let i = start + 1; i < text.length; i++) {
    if (text[i] === '\\') i++;
    else if (text[i] === '"') return reading.at(AFTER_QUOTE, i + 1) ? i : start;
    else if (text[i] === '\n' && reading.at(BLANK_LINE, i)) return start;
  }
  return reading.streaming ? text.length : start;
}

/**
 * Finds the closer of a bracket whose content starts at `from`. A bracket left open ends with its
 * line, or with its paragraph inside JSON, so that one slip cannot swallow the rest of a reply.
 */
export function findCloser(reading: Reading, from: number, closer: ']' | ')'): Closer {
  const { text } = reading;
  const open: string[] = [];
  const separators: number[] = [];
  let squares = 0;
  let begun = false;
  for (let i = from; i < text.length; i++) {
    const char = text.charAt(i);
    if (char === '\n') {
      const goesOn =
        open.length > 0 || !begun || reading.at(CLOSES_NEXT, i) || /[,，]/.test(text.charAt(i - 1));
      if (!goesOn || reading.at(BLANK_LINE, i)) return { end: i, closed: false, separators };
      continue;
    }
    begun ||= char !== ' ';
    const nested = closer === ')' && char === '(' ? ')' : CLOSERS[char];
    if (nested) {
      open.push(nested);
      if (nested === closer) squares++;
    } else if (char === closer) {
      if (!squares--) return { end: i, closed: true, separators };
      open.length = open.lastIndexOf(closer);
    } else if (char === open.at(-1)) open.pop();
    else if (`"'‘“`.includes(char)) i = skipQuote(reading, i);
    else if (!open.length && ',，;'.includes(char)) separators.push(i);
  }
  return { end: text.length, closed: false, separators };
}
