import { own, printValue, isContainer, type JsonTable, type Json } from '$lib/base/json';
import type { Step } from '../step/step';
import { evaluate } from '../expression/evaluate';
import { fieldAt } from '../state/fields';
import { findTarget } from '../state/targets';
import { declarationOf, rowsTarget, viewOf, type Reader } from '../state/view';
import { showValue } from '../state/words';
import { LIMITS } from '$lib/base/limits';
import { errorMessage, shorten } from '$lib/base/text';
import { BUILT_IN_MACROS, type MacroCall } from './built-in';
import { TAVERN_MACROS } from './tavern';
import type { Reach } from './chat-variables';
import { calculate, isTruthy, whenHolds } from './conditions';
import { parseMacros, splitArguments, type MacroNode, type Piece } from './parse';
import { shorthand } from './variable-macros';

const IN_DIRECTIVE = /\[[^\]\n:]+:\s*(?:set|merge|push)\b[^\]\n]*$/i;
const TRIM = /^\{\{trim\}\}$/i;
const NAME = /^(#?\w+|\?)(?:::?|\s+|$)/;
/** Spacing that only lays a macro out over several lines. */
const LAYOUT = /^[ \t]*\r?\n\s*|(?<!\s)\s*\n[ \t]*$/g;

/** How a text's macros are to be filled in. */
export interface Filling {
  step: Step;
  locals?: JsonTable;
  /** The player reads a list or table as words, and the model as JSON. */
  reader: Reader;
  reach?: Reach;
  /** Expands another text that a macro brings in. */
  again?: (text: string, owner: string) => string;
  /** The whole text. */
  source: string;
}

/** What `{{= …}}` or a name stands for. Undefined if the name is nothing's. */
function macroValue(
  inner: string,
  step: Step,
  place: string,
  locals?: JsonTable,
): Json | undefined {
  if (!inner.startsWith('=')) return step.textScope(locals).read(inner);
  const { value, error } = evaluate(inner.slice(1), {
    ...step.textScope(locals),
    dice: () => step.dice(place),
  });
  if (error !== undefined) throw new Error(error);
  return value;
}

function print(value: Json, inner: string, { step: { world, state }, reader }: Filling): string {
  // Sums of decimals end in noise such as 0.30000000000000004.
  if (typeof value === 'number' && inner.startsWith('=')) return String(+value.toPrecision(12));
  if (!isContainer(value)) return printValue(value);
  const target = inner.startsWith('=')
    ? rowsTarget(world, inner.slice(1))
    : findTarget(world, inner);
  const declared =
    target &&
    (target.path.length ? fieldAt(world, target.id, target.path) : declarationOf(world, target.id));
  // An expression has chosen its own rows.
  const field = declared && inner.startsWith('=') ? { ...declared, show: undefined } : declared;
  const seen = field
    ? viewOf(reader, world, state, field, { id: target?.path.at(-1) ?? '', value })
    : value;
  return reader === 'player' ? showValue(seen, field) : printValue(seen);
}

/** A macro's name in lower case, and what it is called with. `parts` are its content, cut at `::`. */
function callOf(parts: string[], filling: Filling, place: string): [string, MacroCall] {
  const [first = '', ...rest] = parts;
  const [head = '', name = ''] = NAME.exec(first) ?? [];
  const given = first.slice(head.length);
  const args = given || !rest.length ? [given, ...rest] : rest;
  const { step, reach } = filling;
  const inside = (text: string, owner: string): string =>
    filling.again?.(text, owner) ?? fillMacros(text, filling, owner);
  return [
    name.toLowerCase(),
    { step, reach, place, args, argument: args.join('::'), expand: inside },
  ];
}

function valueOf(parts: string[], filling: Filling, place: string): string | undefined {
  const { step, locals } = filling;
  const inner = parts.join('::').trim();
  const [name, call] = callOf(parts, filling, place);
  if (name === '?') return calculate(call);
  const value = macroValue(inner, step, place, locals);
  // `{{time of day}}` names a variable, although it starts like the macro `time`.
  const isVariable =
    value !== undefined && (call.argument !== '' || Object.hasOwn(locals ?? {}, inner));
  const builtIn = isVariable ? undefined : own(BUILT_IN_MACROS, name)?.(call);
  if (builtIn !== undefined) return builtIn;
  if (value !== undefined) return print(value, inner, filling);
  return own(TAVERN_MACROS, name)?.(call) ?? shorthand(inner, call);
}

/** `{{if x}}` tests what `{{x}}` gives where its author wrote a name, and else the text itself. */
function holds(name: string, { inner }: MacroNode, call: MacroCall, filling: Filling): boolean {
  if (name.endsWith('when')) return whenHolds(call.step, call.args);
  const [, not, test = ''] = /^\s*(!?)\s*(.*)$/s.exec(call.args[0] ?? '') ?? [];
  const isName = splitArguments(inner)
    .slice(0, 2)
    .flat()
    .every((it) => typeof it === 'string');
  const named = isName && test ? valueOf([test], filling, call.place) : undefined;
  return isTruthy(named ?? test) === !not;
}

function expandNode(node: MacroNode, filling: Filling, place: string): string {
  const { source, inner, body, otherwise = [] } = node;
  if (/^\{\{\s*\/\//.test(source)) return '';
  // An expression reads values itself, so that none can be taken for a part of it.
  if (/^\{\{\s*=/.test(source)) return valueOf([source.slice(2, -2)], filling, place) ?? source;
  const counter = { next: 0 };
  const fill = (pieces: Piece[]): string => expandPieces(pieces, filling, place, counter);
  const written = splitArguments(inner).map(fill);
  const parts = written.map((part) => part.replace(LAYOUT, ''));
  parts[0] = parts[0]?.trimStart() ?? '';
  parts.push(parts.pop()?.trimEnd() ?? '');
  const [name, call] = callOf(parts, filling, place);
  if (/^#?(if|if_pure|when)$/.test(name) && (body || (name === 'if' && call.args.length > 1))) {
    const isMet = holds(name, node, call, filling);
    if (!body) return isMet ? call.args.slice(1).join('::') : '';
    const text = fill(isMet ? body : otherwise);
    return name === '#if_pure' || call.args[0] === 'keep' ? text : text.trim();
  }
  if (body) parts.push(fill(body).trim());
  const value = valueOf(parts, filling, place);
  return value ?? (source.startsWith('<') ? source : `{{${written.join('::')}}}`);
}

function expandPieces(
  pieces: Piece[],
  filling: Filling,
  owner: string,
  counter = { next: 0 },
): string {
  const runs = [''];
  for (const piece of pieces) {
    if (typeof piece !== 'string' && TRIM.test(piece.source)) runs.push('');
    else
      runs[runs.length - 1] +=
        typeof piece === 'string' ? piece : attempt(piece, filling, `${owner}#${counter.next++}`);
  }
  return runs
    .map((run, i) => (i > 0 ? run.trimStart() : run))
    .map((run, i) => (i < runs.length - 1 ? run.trimEnd() : run))
    .join('');
}

function attempt(node: MacroNode, filling: Filling, place: string): string {
  const { source, at } = node;
  // In an opening's directive, a value is data.
  const isData =
    filling.reader === 'player' &&
    IN_DIRECTIVE.test(filling.source.slice(Math.max(0, at - 200), at));
  try {
    const text = expandNode(node, isData ? { ...filling, reader: 'model' } : filling, place);
    if (text.length <= LIMITS.valueSize * 2) return text;
    throw new Error('It gives more than 2 MB of text.');
  } catch (error) {
    filling.step.fault(`${shorten(source, 200)}: ${errorMessage(error)}`);
    return source;
  }
}

export function fillMacros(text: string, filling: Omit<Filling, 'source'>, owner: string): string {
  if (!text.includes('{{') && !text.includes('<')) return text;
  return expandPieces(parseMacros(text), { ...filling, source: text }, owner);
}

/**
 * Expands in one pass, so that a value which looks like a macro stays text. Unknown macros stay as
 * written. `owner` names the text, to give its dice their own stream.
 */
export function expandMacros(text: string, step: Step, owner: string, locals?: JsonTable): string {
  return fillMacros(text, { step, locals, reader: 'model' }, owner);
}

/** The same for text that the player reads, in which a list or table is put in words. */
export function expandForPlayer(
  text: string,
  step: Step,
  owner: string,
  locals?: JsonTable,
): string {
  return fillMacros(text, { step, locals, reader: 'player' }, owner);
}

/** Fills in only the macros that read `locals`, for text whose other macros are expanded later. */
export function expandLocals(text: string, step: Step, locals: JsonTable): string {
  return text.replace(/\{\{\s*(=?)([^{}]+)\}\}/g, (macro, isExpression: string, inner: string) => {
    const words = inner.match(/[\p{L}\p{N}_]+/gu) ?? [];
    const readsLocal = words
      .slice(0, isExpression ? undefined : 1)
      .some((word) => Object.hasOwn(locals, word));
    return readsLocal ? expandMacros(macro, step, '', locals) : macro;
  });
}
