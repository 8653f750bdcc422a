import type { Json } from '$lib/base/json';
import type { Problem } from '$lib/engine/world/problem';
import { looksLikeJson, parseJsonOrLines } from './containers/json-text';
import { FormatError, type FileKind } from './common/format-error';
import { readYaml } from './yaml/read-yaml';
import type { ParsedText } from './items/source';

export const UNKNOWN_FILE =
  'It is not a world, a character card, a lorebook, a chat or a rule that Taleloom knows.';

const WEB_PAGE =
  'It is a web page. If you saved it from a site, use the site’s download or raw link.';

/** The YAML parser is slow, so it gets a long text only if that promises to be worth it. */
const LONG_TEXT = 1024 * 1024;

const KIND_HINTS: [FileKind, RegExp][] = [
  ['world', /(^|["'{])(taleloom|openings|lore|start_message|first_mes|alwaysSend)["']?\s*:/m],
  ['story', /"mes"\s*:/],
  ['persona', /^persona\s*:/m],
  ['rule', /^prompt\s*:/m],
];

/** What a text seems to be, for when it cannot be parsed. */
const guessKind = (text: string): FileKind =>
  KIND_HINTS.find(([, hint]) => hint.test(text))?.[0] ?? 'unknown';

/** Line ends as `\n`, and without the fence that a chat assistant puts around a file. */
export function tidyText(text: string): string {
  const lines = text.replace(/\r\n?/g, '\n');
  const opener = /^\s*```\w*[ \t]*(?=\n)/.exec(lines)?.[0];
  const body = lines.trimEnd();
  if (!opener || !body.endsWith('\n```')) return lines;
  // The fence's own lines stay, blank, so that line numbers hold.
  return opener.replace(/[^\n]/g, '') + body.slice(opener.length, -3);
}

/** YAML copied from a web page has no-break spaces in its indentation and after its keys. */
const withPlainSpaces = (text: string): string =>
  text.replace(/^[ \u00a0-]*(?:[\w-]{1,80}:\u00a0)?/gm, (start) => start.replaceAll('\u00a0', ' '));

/** JSON, JSON lines or YAML, told apart by how the text starts. */
export function parseText(text: string): ParsedText {
  if (!text.trim()) throw new FormatError('The file is empty. Export or download it again.');
  if (/^\s*<(!doctype|html)/i.test(text)) throw new FormatError(WEB_PAGE);
  if (!looksLikeJson(text)) {
    if (text.length > LONG_TEXT && guessKind(text) === 'unknown')
      throw new FormatError(UNKNOWN_FILE);
    const { data, problems, locate, cutLines } = readYaml(text);
    if (problems.length) {
      const spaced = withPlainSpaces(text);
      if (spaced !== text) return parseText(spaced);
      const kind = guessKind(text);
      const isMeantAsYaml = kind !== 'unknown' || /^(id|name|steps):/m.test(text);
      throw new FormatError(isMeantAsYaml ? problems : UNKNOWN_FILE, kind);
    }
    return { data: data as Json, yaml: text, cutLines, locate };
  }
  try {
    const locate = (problems: Problem[]): Problem[] =>
      problems.length && text.length <= LONG_TEXT ? readYaml(text).locate(problems) : problems;
    return { data: parseJsonOrLines(text), locate };
  } catch (error) {
    throw error instanceof FormatError ? new FormatError(error.problems, guessKind(text)) : error;
  }
}
