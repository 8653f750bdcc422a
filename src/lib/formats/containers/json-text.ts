import type { Json } from '$lib/base/json';
import { errorMessage } from '$lib/base/text';
import { FormatError } from '../common/format-error';

const STRING = String.raw`"[^"\\\n]*(?:\\.[^"\\\n]*)*"?`;
const COMMENTS = new RegExp(String.raw`(${STRING})|\/\/.*|#.*|\/\*[^]*?(?:\*\/|$)`, 'g');
const LAST_COMMAS = new RegExp(String.raw`(${STRING})|,(?=\s*[}\]])`, 'g');

/** Blanks comments and trailing commas, leaving every other character in its place. */
function withoutHandwriting(text: string): string {
  const blank = (found: string, quoted?: string): string => quoted ?? found.replace(/./g, ' ');
  return text.replace(COMMENTS, blank).replace(LAST_COMMAS, blank);
}

/** Where the parser stopped. Each JavaScript engine says it in its own way. */
function faultLine(text: string, message: string): number {
  const line = /line (\d+)/.exec(message)?.[1];
  if (line) return +line;
  const [, cut, quoted = ''] = /, (\.\.\.)?"([^]+)"(?:\.\.\.)? is not valid/.exec(message) ?? [];
  const near = quoted ? text.indexOf(quoted) + (cut ? 10 : 0) : text.trimEnd().length;
  return text.slice(0, +(/position (\d+)/.exec(message)?.[1] ?? near)).split('\n').length;
}

/**
 * JSON as people edit it, with comments and trailing commas. Nothing else is repaired: a file
 * that was cut short must not pass for a whole one.
 */
export function parseJson(text: string, firstLine = 1): Json {
  try {
    return JSON.parse(text) as Json;
  } catch {
    const tidy = withoutHandwriting(text);
    try {
      return JSON.parse(tidy) as Json;
    } catch (error) {
      const cause = errorMessage(error);
      const line = faultLine(tidy, cause);
      const atEnd = line >= tidy.trimEnd().split('\n').length && !/[}\]]$/.test(tidy.trimEnd());
      const message = atEnd
        ? 'The JSON stops before its end, so the file may be cut short.'
        : `The JSON is broken here: ${cause.replace(/( in JSON)? at (position|line)[^]*|, (\.\.\.)?"[^]*/, '')}.`;
      throw new FormatError([{ level: 'error', where: `line ${firstLine + line - 1}`, message }]);
    }
  }
}

const isRemark = (line: string): boolean => /^\s*(\/\/|#|$)/.test(line);

export const looksLikeJson = (text: string): boolean =>
  /^(?:\s|\/\/.*\n|\/\*(?:[^*]|\*(?!\/))*\*\/)*[{[]\s*(["{}\]/]|$)/.test(text.slice(0, 2000));

/** One JSON value, or the list of them where each line is an object. */
export function parseJsonOrLines(text: string): Json {
  const lines = text.split('\n');
  const [first = '', second = ''] = lines.filter((line) => !isRemark(line));
  if (!/^\s*\{.*\},?\s*$/s.test(first) || !/^\s*\{/.test(second)) return parseJson(text);
  return lines.flatMap((line, i) =>
    isRemark(line) ? [] : [parseJson(line.trimEnd().replace(/,$/, ''), i + 1)],
  );
}
