import { own, printValue, isContainer, type JsonTable, type Json } from '$lib/base/json';
import type { Step } from '../step/step';
import { evaluate } from '../expression/evaluate';
import { rowLocals } from '../expression/rows';
import { fieldAt } from '../state/fields';
import { findTarget } from '../state/targets';
import { declarationOf, rowsTarget, viewOf, type Reader } from '../state/view';
import { showValue } from '../state/words';
import type { Entry } from '../world/types';
import { errorMessage } from '$lib/base/text';
import { BUILT_IN_MACROS } from './built-in';
import { TAVERN_MACROS } from './tavern';

/** Its argument may hold macros of its own, one level deep. */
const MACRO = /\{\{((?:[^{}]|\{\{[^{}]*\}\})+)\}\}|<(user|bot|char)>/gi;
/** With one of these in the text, `<user>` is a tag and not a macro. */
const CLOSING_TAG = /<\/(?:user|bot|char)>/gi;
const IN_DIRECTIVE = /\[[^\]\n:]+:\s*(?:set|merge|push)\b[^\]\n]*$/i;
const TRIM = /\{\{trim\}\}/i;

/** How a text's macros are to be filled in. */
interface Filling {
  step: Step;
  locals?: JsonTable;
  /** The player reads a list or table as words, and the model as JSON. */
  reader: Reader;
}

/** What `{{= …}}` or a name stands for. Undefined if the name is nothing's. */
export function macroValue(
  inner: string,
  step: Step,
  place: string,
  locals?: JsonTable,
): Json | undefined {
  if (!inner.startsWith('=')) return step.scope(locals).read(inner);
  const { value, error } = evaluate(inner.slice(1), {
    ...step.scope(locals),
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

function expandOne(inner: string, filling: Filling, place: string): string | undefined {
  if (inner.startsWith('//')) return '';
  const { step, locals } = filling;
  const [, name = '', argument = ''] = /^(\w+)(?:(?:::?| )(.*))?$/s.exec(inner) ?? [];
  const call = { step, argument: expand(argument, filling, place), place };
  const value = macroValue(inner, step, place, locals);
  // `{{time of day}}` names a variable, although it starts like the macro `time`.
  const isVariable = value !== undefined && (argument !== '' || Object.hasOwn(locals ?? {}, name));
  const builtIn = isVariable ? undefined : own(BUILT_IN_MACROS, name.toLowerCase())?.(call);
  if (builtIn !== undefined) return builtIn;
  return value === undefined
    ? own(TAVERN_MACROS, name.toLowerCase())?.(call)
    : print(value, inner, filling);
}

function expand(text: string, filling: Filling, owner: string): string {
  if (!text.includes('{{') && !text.includes('<')) return text;
  let ordinal = 0;
  const closed = new Set(text.match(CLOSING_TAG));
  const fill = (
    whole: string,
    inner: string | undefined,
    legacy = '',
    at: number,
    part: string,
  ): string => {
    if (closed.has(`</${legacy}>`)) return whole;
    try {
      const name = inner?.trim() ?? (legacy.toLowerCase() === 'user' ? 'user' : 'char');
      // In an opening's directive, a value is data.
      const isData =
        filling.reader === 'player' && IN_DIRECTIVE.test(part.slice(Math.max(0, at - 200), at));
      return (
        expandOne(
          name,
          isData ? { ...filling, reader: 'model' } : filling,
          `${owner}#${ordinal++}`,
        ) ?? whole
      );
    } catch (error) {
      filling.step.fault(`${whole}: ${errorMessage(error)}`);
      return whole;
    }
  };
  return text
    .split(TRIM)
    .map((part, i, parts) => {
      const expanded = part.replace(MACRO, fill);
      const start = i > 0 ? expanded.trimStart() : expanded;
      return i < parts.length - 1 ? start.trimEnd() : start;
    })
    .join('');
}

/**
 * Expands in one pass, so that a value which looks like a macro stays text. Unknown macros stay as
 * written. `owner` names the text, to give its dice their own stream.
 */
export function expandMacros(text: string, step: Step, owner: string, locals?: JsonTable): string {
  return expand(text, { step, locals, reader: 'model' }, owner);
}

/** The same for text that the player reads, in which a list or table is put in words. */
export function expandForPlayer(
  text: string,
  step: Step,
  owner: string,
  locals?: JsonTable,
): string {
  return expand(text, { step, locals, reader: 'player' }, owner);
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

/** An entry's text: once, or once for each row of its `each`. */
export function expandEntry({ id, text, each }: Entry, step: Step): string {
  if (each === undefined) return expandMacros(text, step, `entry:${id}`);
  return step
    .rows(each)
    .map((row) => expandMacros(text, step, `entry:${id}:${row.id}`, rowLocals(row)).trim())
    .join('\n');
}
