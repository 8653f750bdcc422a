// Tags and fences that wrap changes. Each is hidden whole, whether or not its content is valid.
import type { Directive } from '../state/operation';
import { readPatch } from './json-patch';
import { readFencedChanges } from './json-shapes';
import { CUT_OFF, unreadable, type Found, type Reading } from './reading';
import { THINKING_MARKS } from './thinking';

/** Reads the directives in a block's content. */
export type ReadInner = (content: string) => Directive[];

const WRAPPERS = ['UpdateVariable', 'JSONPatch', 'json_patch', 'directive'];
const LONE_TAGS = ['maintext', 'option', 'sum', 'Analysis', 'status_current_variable', ...WRAPPERS];

const WRAPPER = new RegExp(
  String.raw`<(${WRAPPERS.join('|')})(\s[^<>]{0,200})?>|\[(state-changes)\]`,
  'iy',
);
const LONE_TAG = new RegExp(String.raw`</?(?:${LONE_TAGS.join('|')})>(?=[ \t\r]*(?:\n|$))`, 'iy');
const PLACEHOLDER = /<StatusPlaceHolderImpl\s*\/>/iy;
const PATCH_BLOCK = /<(?:JSONPatch|json_patch)>(.*?)(<\/(?:JSONPatch|json_patch)>|$)/gis;
const MARKS = [
  ...THINKING_MARKS,
  ...LONE_TAGS.flatMap((tag) => [`<${tag}`, `</${tag}`]),
  '<StatusPlaceHolderImpl/',
].map((mark) => mark.toLowerCase());

/** Inside a wrapper, `oil: -1` on its own line needs no brackets. */
const bracketed = (content: string): string =>
  content.replace(/^[ \t]*(?:- )?([\p{L}\p{N}][^\n[\]<:]{0,100}:[^\n[\]]+)$/gmu, '[$1]');

function readUpdate(
  reading: Reading,
  content: string,
  attributes: string,
  inner: ReadInner,
): Directive[] {
  const root = /target\s*=\s*["']([^"']+)["']/i.exec(attributes)?.[1];
  const commands = content.replace(/<Analysis>.*?(<\/Analysis>|$)/gis, '');
  if (/^\s*(```\w*\s*)?\[\s*\{/.test(commands)) return readPatch(reading.world, commands, root);
  let at = 0;
  const directives = [...commands.matchAll(PATCH_BLOCK)].flatMap(
    ({ 0: whole, 1: patch = '', 2: closer, index }) => {
      const before = inner(commands.slice(at, index));
      at = index + whole.length;
      const isWhole = closer || /\]\s*(```\s*)?$/.test(patch);
      return [
        ...before,
        ...(isWhole ? readPatch(reading.world, patch, root) : [unreadable(patch, CUT_OFF)]),
      ];
    },
  );
  return [...directives, ...inner(commands.slice(at))];
}

export function readWrapper(reading: Reading, start: number, inner: ReadInner): Found | undefined {
  const match = reading.at(WRAPPER, start);
  if (!match) return undefined;
  const [opener, tag, attributes = '', bracketTag] = match;
  const from = start + opener.length;
  const name = (tag ?? bracketTag ?? '').toLowerCase();
  const close = reading.next(tag ? `</${name}\\s*>` : `\\[/${name}\\]`, from);
  if (!close && reading.streaming) return reading.rest;
  // With no closer and prose after it, the tag is a stray: hiding the rest would lose the story.
  if (!close && !reading.at(/\s{0,40}(?:$|[<[`_{])/y, from)) return { end: from };
  const content = reading.text.slice(from, close?.index);
  const found = close ? { end: close.index + close[0].length } : reading.rest;
  if (name === 'directive' || name === 'state-changes')
    return { ...found, directives: inner(bracketed(content)) };
  const commands = name === 'updatevariable' ? content : opener + content + (close?.[0] ?? '');
  return { ...found, directives: readUpdate(reading, commands, attributes, inner) };
}

/** A tag that one of the world's rewrites looks for is left for it to find. */
function isRewritten({ world }: Reading, tag: string): boolean {
  const opener = `<${/(?<=^<\/?)\w+(?=>)/.exec(tag)?.[0]}>`;
  return (
    world.rewrites?.some(({ find, enabled }) => enabled !== false && find.includes(opener)) ?? false
  );
}

export function readTag(reading: Reading, start: number): Found | undefined {
  const lone =
    reading.at(PLACEHOLDER, start) ??
    (reading.startsLine(start) ? reading.at(LONE_TAG, start) : null);
  if (lone && !isRewritten(reading, lone[0])) return { end: start + lone[0].length };
  if (!reading.streaming || reading.text.length - start > 240) return undefined;
  const tail = reading.text.slice(start).toLowerCase();
  const isUnfinished = MARKS.some(
    (mark) => mark.startsWith(tail) || (tail.startsWith(`${mark} `) && !tail.includes('>')),
  );
  return isUnfinished ? reading.rest : undefined;
}

export function readFence(reading: Reading, start: number): Found | undefined {
  if (!reading.startsLine(start)) return undefined;
  if (reading.streaming && reading.at(/(?:`{1,2}|```\w{0,20}\s{0,20})$/y, start))
    return reading.rest;
  const opener = reading.at(/```\w{0,20}\s{0,20}(?=[[{])/y, start);
  if (!opener) return undefined;
  const from = start + opener[0].length;
  const close = reading.next('```', from);
  if (!close && reading.streaming) return reading.rest;
  const content = reading.text.slice(from, close?.index);
  const directives = readFencedChanges(reading.world, content);
  if (!directives) return undefined;
  if (close) return { end: close.index + 3, directives };
  return { ...reading.rest, directives: [unreadable(content, CUT_OFF)] };
}
