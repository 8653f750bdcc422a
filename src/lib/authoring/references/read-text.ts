// Reads the macros in a text, and the directives in prose.
import { isContainer, own } from '$lib/base/json';
import { TAVERN_MACROS } from '$lib/engine/macros/tavern';
import { looksLikeOperation, readDirective } from '$lib/engine/reply/directive';
import { fieldAt } from '$lib/engine/state/fields';
import { fitValue } from '$lib/engine/state/fit';
import { findTarget } from '$lib/engine/state/targets';
import { findPart } from '../parts/parts';
import type { PartKind } from '../parts/table';
import { macroWins } from './names';
import { keysInText, noteMiss, noteName, readValue, stretchOf, type Cursor } from './paths';
import { readExpression, readTarget } from './read-expression';

const MACRO = /(\{\{\s*)((?:[^{}]|\{\{[^{}]*\}\})+)\}\}/g;
const CHAT_VARIABLE = /^(\w+var::)([^{}:]+)/;
const PATH_LIKE = /^[\p{L}\p{M}\p{N}_.-]+$/u;
const DIRECTIVE =
  /(\[\s*)((?:[^[\]:：\n]|\[\d+\]){1,200}?)\s*[:：]((?:[^[\]]|\[[^[\]]*\])*)\](?!\()/g;
const PATCH_PATH = /("(?:path|from)"\s*:\s*"\/)([^"]+)/g;
const CUES: Record<string, PartKind> = { audio: 'track', bg: 'background', image: 'picture' };

const leniently = (cursor: Cursor): Cursor => ({
  ...cursor,
  mention: { ...cursor.mention, optional: true },
});

function readMacro(cursor: Cursor, inner: string, at: number): void {
  if (inner.startsWith('=')) {
    const source = inner.slice(1).trimStart();
    return void readExpression(cursor, source, at + inner.length - source.length);
  }
  readMacros(cursor, inner, at);
  const [, head, name = ''] = CHAT_VARIABLE.exec(inner) ?? [];
  if (head)
    return void readTarget(
      head === 'getvar::' ? cursor : leniently(cursor),
      name,
      at + head.length,
    );
  const [root = ''] = inner.split(/[.[]/);
  const isNamed = Boolean(
    cursor.local(root) ?? findTarget(cursor.world, root) ?? findTarget(cursor.world, inner),
  );
  const isBuiltIn =
    /^(trim|random|pick|roll)$/i.test(inner) || own(TAVERN_MACROS, inner.toLowerCase());
  if (
    !cursor.local(root) &&
    (macroWins(inner) || (!isNamed && (isBuiltIn || !PATH_LIKE.test(inner))))
  )
    return;
  if (/\{\{|\[\s*[^\d\s"']/.test(inner))
    noteMiss(cursor, {
      ...stretchOf(cursor, at, inner.length),
      what: 'computed',
      name: inner,
      known: [],
    });
  readTarget(cursor, inner, at);
}

export function readMacros(cursor: Cursor, text: string, offset: number): void {
  for (const { 1: head = '', 2: inner = '', index } of text.matchAll(MACRO))
    readMacro(cursor, inner.trimEnd(), offset + index + head.length);
}

/** Tells `[gold: -5]`, which an entry teaches, from `[Gold: the coin of the realm]`, which it only says. */
function isTaught({ world }: Cursor, written: string, body: string): boolean {
  if (looksLikeOperation(body) || /^\s*[-+±−]\S{1,8}\s*$/.test(body)) return true;
  const { variable, path, value = null } = readDirective(world, written, body);
  const field = fieldAt(world, variable, path);
  if (path.length || !field) return true;
  if (field.type === 'json') return isContainer(value);
  const isFreeText = field.type === 'string' && !field.options?.length;
  return isFreeText
    ? written === variable || /^\s*["“]/.test(body)
    : fitValue(value, field) !== undefined;
}

function readCue(cursor: Cursor, kind: PartKind, body: string, at: number): void {
  const [id = ''] = body.trim().split(/\s+/);
  if (findPart(cursor.world, { kind, id })) {
    const use = cursor.use === 'quotes' ? 'quotes' : 'switches';
    noteName({ ...cursor, use }, { kind, id }, stretchOf(cursor, at + body.indexOf(id), id.length));
  }
}

export function readProse(cursor: Cursor, text: string): void {
  const { world, use } = cursor;
  for (const { 0: whole, 1: head = '', 2: written = '', 3: body = '', index } of text.matchAll(
    DIRECTIVE,
  )) {
    const bodyAt = index + whole.length - body.length - 1;
    const isKnown = findTarget(world, written) !== undefined;
    const cue = isKnown ? undefined : own(CUES, written.toLowerCase());
    if (cue) readCue(cursor, cue, body, bodyAt);
    else if (
      isKnown ? use !== 'quotes' || isTaught(cursor, written, body) : looksLikeOperation(body)
    ) {
      const shape = readTarget(cursor, written, index + head.length);
      readValue(
        cursor,
        shape,
        readDirective(world, written, body).value ?? null,
        keysInText(cursor, body, bodyAt),
      );
    }
  }
  for (const { 1: head = '', 2: pointer = '', index } of text.matchAll(PATCH_PATH))
    readTarget(leniently(cursor), pointer.replaceAll('/', '.'), index + head.length);
}
