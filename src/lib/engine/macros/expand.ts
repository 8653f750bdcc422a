import { own, printValue, type JsonTable } from '$lib/base/json';
import type { Step } from '../step/step';
import { errorMessage } from '$lib/base/text';
import { BUILT_IN_MACROS } from './built-in';
import { TAVERN_MACROS } from './tavern';

/** Its argument may hold macros of its own, one level deep. */
const MACRO = /\{\{((?:[^{}]|\{\{[^{}]*\}\})+)\}\}|<(user|bot|char)>/gi;
/** With one of these in the text, `<user>` is a tag and not a macro. */
const CLOSING_TAG = /<\/(?:user|bot|char)>/gi;
const TRIM = /\{\{trim\}\}/i;

function expandOne(
  inner: string,
  step: Step,
  place: string,
  locals?: JsonTable,
): string | undefined {
  if (inner.startsWith('//')) return '';
  const [, name = '', argument = ''] = /^(\w+)(?:(?:::?| )(.*))?$/s.exec(inner) ?? [];
  const call = { step, argument: expandMacros(argument, step, place, locals), place };
  const value = step.scope(locals).read(inner);
  // `{{time of day}}` names a variable, although it starts like the macro `time`.
  const isVariable = value !== undefined && argument !== '';
  const builtIn = isVariable ? undefined : own(BUILT_IN_MACROS, name.toLowerCase())?.(call);
  if (builtIn !== undefined) return builtIn;
  return value === undefined ? own(TAVERN_MACROS, name.toLowerCase())?.(call) : printValue(value);
}

/**
 * Expands in one pass, so that a value which looks like a macro stays text. Unknown macros stay as
 * written. `owner` names the text, to give its dice their own stream.
 */
export function expandMacros(text: string, step: Step, owner: string, locals?: JsonTable): string {
  if (!text.includes('{{') && !text.includes('<')) return text;
  let ordinal = 0;
  const closed = new Set(text.match(CLOSING_TAG));
  const expand = (whole: string, inner: string | undefined, legacy = ''): string => {
    if (closed.has(`</${legacy}>`)) return whole;
    try {
      const name = inner?.trim() ?? (legacy.toLowerCase() === 'user' ? 'user' : 'char');
      return expandOne(name, step, `${owner}#${ordinal++}`, locals) ?? whole;
    } catch (error) {
      step.fault(`${whole}: ${errorMessage(error)}`);
      return whole;
    }
  };
  return text
    .split(TRIM)
    .map((part, i, parts) => {
      const expanded = part.replace(MACRO, expand);
      const start = i > 0 ? expanded.trimStart() : expanded;
      return i < parts.length - 1 ? start.trimEnd() : start;
    })
    .join('');
}

/** Fills in only `{{param.…}}` and `{{event.…}}`, for text whose other macros are expanded later. */
export function expandLocals(text: string, step: Step, locals: JsonTable): string {
  return text.replace(/\{\{\s*(?:param|event)\.[^{}]+\}\}/g, (macro) =>
    expandMacros(macro, step, '', locals),
  );
}
