import { isReply, type StoryNode } from '../story/node';
import { turnNumbers } from './turn-numbers';

const CHARACTERS_BEFORE = 50;
const CHARACTERS_AFTER = 110;

export interface Finding {
  node: StoryNode;
  turn: number;
  /** The text around the match. */
  before: string;
  match: string;
  after: string;
}

function patternOf(word: string): RegExp {
  const literal = word.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
  // Phones type curly quotes, and models write either kind.
  return new RegExp(literal.replace(/['‘’]/g, "['‘’]").replace(/["“”]/g, '["“”]'), 'iu');
}

const textOf = (node: StoryNode): string =>
  isReply(node) ? `${node.input.said}\n${node.text}` : node.text;
const plain = (text: string): string => text.toWellFormed().replace(/[*_#>`\ufffd]/g, '');

/** The turns that have every word of the query, newest first. */
export function searchStory(
  path: readonly StoryNode[],
  query: string,
  most: number,
): { findings: Finding[]; total: number } {
  const patterns = query.normalize('NFC').split(/\s+/).filter(Boolean).map(patternOf);
  const findings: Finding[] = [];
  let total = 0;
  for (let i = path.length - 1; i >= 0 && patterns.length; i--) {
    const node = path[i] as StoryNode;
    const said = isReply(node) ? node.input.said : '';
    if (!patterns.every((pattern) => pattern.test(node.text) || pattern.test(said))) continue;
    if (++total > most) continue;
    const text = textOf(node);
    const found = patterns[0]?.exec(text);
    const [index, match] = [found?.index ?? 0, found?.[0] ?? ''];
    const [start, end] = [Math.max(0, index - CHARACTERS_BEFORE), index + match.length];
    findings.push({
      node,
      turn: turnNumbers(path)[i] ?? 0,
      before: (start ? '…' : '') + plain(text.slice(start, index)),
      match,
      after:
        plain(text.slice(end, end + CHARACTERS_AFTER)) +
        (end + CHARACTERS_AFTER < text.length ? '…' : ''),
    });
  }
  return { findings, total };
}
