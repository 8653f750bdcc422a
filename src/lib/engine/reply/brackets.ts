import { isTable } from '$lib/base/json';
import { readContainer } from '$lib/base/read-value';
import type { Directive } from '../state/operation';
import { beginsTarget, findTarget } from '../state/targets';
import { looksLikeOperation, OPERATION_WORDS, readDirective, SIGNED_NUMBER } from './directive';
import { readBarePatch } from './json-patch';
import { directivesFromTable } from './json-shapes';
import { CUT_OFF, unreadable, type Cue, type Found, type Reading } from './reading';
import { findCloser, type Closer } from './span';

const HEAD = /(?:[^[\]\n:：]|\[\d{1,9}\]|\["[^"\n]{1,80}"\]){0,200}/y;
const UNFINISHED_INDEX = /(?:\[\d*|\["[^"\n]{0,80}"?)?$/y;
const PREFIX = /\s{0,8}(?:(?:variable|var)[ \t]*[:：]|game-state\.)/iy;
const TARGET_SHAPE = /^[\p{L}\p{M}\p{N}_$·・\-. [\]]+$/u;
const NO_COLON = new RegExp(
  String.raw`^(.+?)\s+(?=(?:${OPERATION_WORDS})(?:\s|$)|${SIGNED_NUMBER})`,
  'i',
);
const LINK_ADDRESS = /\([^\s()]{1,2000}(?:\)|\(| ")/y;
const CUES = new Set(['audio', 'bg', 'speaker', 'face']);
/** Enough of a value to tell whether it starts with an operation. */
const TELLING_LENGTH = 14;

/** Where a directive's target and body are. */
interface Head {
  target: string;
  bodyAt: number;
}

function startsChange(reading: Reading, target: string, body: string): boolean {
  return (
    Boolean(findTarget(reading.world, target)) ||
    (TARGET_SHAPE.test(target) && looksLikeOperation(body))
  );
}

/** `[oil: -1, rum: +2]` is two directives, but `[log: cold, wet]` is one. */
function readChanges(reading: Reading, first: Head, { end, separators }: Closer): Directive[] {
  const { text, world } = reading;
  const directives: Directive[] = [];
  let head = first;
  for (const separator of separators) {
    const next = reading.at(/\s{0,20}([^\n:：,，;]{1,100})[:：]/y, separator + 1);
    const bodyAt = separator + 1 + (next?.[0].length ?? 0);
    const target = next?.[1];
    if (
      !target ||
      bodyAt > end ||
      !startsChange(reading, target, text.slice(bodyAt, bodyAt + TELLING_LENGTH))
    )
      continue;
    directives.push(readDirective(world, head.target, text.slice(head.bodyAt, separator)));
    head = { target, bodyAt };
  }
  return [...directives, readDirective(world, head.target, text.slice(head.bodyAt, end))];
}

function readBody(reading: Reading, start: number, head: Head): Found | undefined {
  const { text, world } = reading;
  const span = findCloser(reading, head.bodyAt, ']');
  const known = findTarget(world, head.target);
  if (!span.closed) {
    const cut = !text.slice(span.end, span.end + 40).trim();
    const fault = cut ? CUT_OFF : 'its closing bracket is missing';
    const directive = unreadable(
      text.slice(start, span.end),
      fault,
      known?.id ?? head.target.trim(),
    );
    return { end: span.end, cut, directives: [directive] };
  }
  const end = span.end + 1;
  if (reading.at(LINK_ADDRESS, end)) return undefined;
  // Some models escape both brackets, as Markdown would have them.
  const isEscaped = text[start - 1] === '\\' && text[span.end - 1] === '\\';
  const inside = { ...span, end: isEscaped ? span.end - 1 : span.end };
  const body = text.slice(head.bodyAt, inside.end).trim();
  const word = known ? '' : head.target.trim().toLowerCase();
  if (CUES.has(word))
    return { end, cue: { kind: word as Cue['kind'], value: body, text: text.slice(start, end) } };
  const table = word === 'state' ? readContainer(body) : undefined;
  return {
    end,
    directives: isTable(table)
      ? directivesFromTable(world, table)
      : readChanges(reading, head, inside),
  };
}

/** Reads what starts at a `[`. Undefined means that it is prose. */
export function readBracket(reading: Reading, start: number): Found | undefined {
  const { text, world, streaming } = reading;
  const patch = readBarePatch(reading, start);
  if (patch) return patch;

  const lead = reading.at(PREFIX, start + 1)?.[0] ?? '';
  // A world may call a variable "var", and then that is the target.
  const prefix = lead && findTarget(world, lead.slice(0, -1)) ? '' : lead;
  const from = start + 1 + prefix.length;
  const target = reading.at(HEAD, from)?.[0] ?? '';
  const after = from + target.length;

  if (/[:：]/.test(text.charAt(after))) {
    const head = { target, bodyAt: after + 1 };
    const opening = text.slice(head.bodyAt, head.bodyAt + TELLING_LENGTH);
    const word = target.trim().toLowerCase();
    const isOurs = CUES.has(word) || (word === 'state' && /^\s*\{/.test(opening));
    if (isOurs || startsChange(reading, target, opening)) return readBody(reading, start, head);
    if (streaming && opening.length < TELLING_LENGTH && !opening.includes(']')) return reading.rest;
  }

  const spaced = NO_COLON.exec(target);
  if (spaced?.[1] && findTarget(world, spaced[1]) && (prefix || reading.startsLine(start))) {
    return readBody(reading, start, { target: spaced[1], bodyAt: from + spaced[0].length });
  }

  if (!reading.at(UNFINISHED_INDEX, after)) return undefined;
  if (streaming) return reading.rest;
  const known = findTarget(world, target);
  if (!known && !beginsTarget(world, target)) return undefined;
  return { ...reading.rest, directives: [unreadable(text.slice(start), CUT_OFF, known?.id)] };
}
