import type { Directive } from '../state/operation';
import type { World } from '../world/types';
import { readFence, readTag, readWrapper, type ReadInner } from './blocks';
import { readBracket } from './brackets';
import { readCall } from './calls';
import { readJsonReply } from './json-shapes';
import { GAP, Reading, type Cue, type Found } from './reading';
import { splitThinking } from './thinking';
import { tidy } from './tidy';
import { withoutEchoes } from './notations';

export interface ParsedReply {
  /** The prose. */
  text: string;
  thinking: string;
  /** In written order. */
  directives: Directive[];
  cues: Cue[];
  /** The reply without its thinking or a directive that was cut off: what a continuation joins. */
  settled: string;
  /** Its directives and cues as written, with none of its prose. */
  markup: string;
}

interface Scanned extends Pick<ParsedReply, 'directives' | 'cues' | 'settled' | 'markup'> {
  prose: string;
}

const MOST_NESTED_BLOCKS = 2;

function readAt(reading: Reading, start: number, inner?: ReadInner): Found | undefined {
  const char = reading.text[start];
  if (char === '`') return readFence(reading, start);
  if (char === '_') return readCall(reading, start);
  const wrapper = inner && readWrapper(reading, start, inner);
  return wrapper ?? (char === '[' ? readBracket(reading, start) : readTag(reading, start));
}

function scan(reading: Reading, depth = 0): Scanned {
  const { text, world } = reading;
  const scanned: Scanned = { prose: '', directives: [], cues: [], settled: text, markup: '' };
  const readInner: ReadInner = (content) => {
    const { directives, cues } = scan(new Reading(world, content, false), depth + 1);
    for (const cue of cues) scanned.cues.push(cue);
    return directives;
  };
  const opener = /[[<`_]/g;
  let at = 0;
  for (let match; (match = opener.exec(text));) {
    const found = readAt(reading, match.index, depth < MOST_NESTED_BLOCKS ? readInner : undefined);
    if (!found) continue;
    scanned.prose += text.slice(at, match.index) + GAP;
    for (const directive of found.directives ?? []) scanned.directives.push(directive);
    if (found.cue) scanned.cues.push(found.cue);
    if (found.cut) scanned.settled = text.slice(0, match.index);
    else scanned.markup += `${text.slice(match.index, found.end)}\n`;
    at = opener.lastIndex = found.end;
  }
  scanned.prose += text.slice(at);
  return scanned;
}

/**
 * Takes a reply apart. It always reads the whole text so far, so the result cannot depend on how
 * the stream was chunked. With `streaming`, anything that may yet become a directive is held back.
 */
export function parseReply(world: World, raw: string, streaming = false): ParsedReply {
  const { spoken, thinking } = splitThinking(raw.replaceAll(GAP, '').replaceAll('\r\n', '\n'));
  const json = readJsonReply(world, spoken, streaming);
  const { prose, directives, cues, settled, markup } = scan(
    new Reading(world, json?.narrative ?? spoken, streaming),
  );
  return {
    text: tidy(prose),
    thinking,
    directives: withoutEchoes(world, directives.concat(json?.directives ?? [])),
    cues: cues.concat(json?.cues ?? []),
    settled: settled.replaceAll(GAP, ''),
    markup: markup.replaceAll(GAP, '').trim(),
  };
}
