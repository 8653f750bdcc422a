import { own, printValue } from '$lib/base/json';
import type { Macro, MacroCall } from './built-in';
import { addToVariable, readVariable, setVariable } from './chat-variables';
import { COMPARISONS, isTruthy } from './conditions';

/** `{{setvar::name::value}}`, or with a space between the two. */
function nameAndValue({ args: [first = '', ...rest] }: MacroCall): [string, string] {
  if (rest.length) return [first.trim(), rest.join('::')];
  const [, name = '', value = ''] = /^\s*(\S*)\s*(.*)$/s.exec(first) ?? [];
  return [name, value];
}

const get = ({ step, argument }: MacroCall): string =>
  printValue(readVariable(step, argument.trim()) ?? '');

const set: Macro = (call) => {
  setVariable(call.step, call.reach, ...nameAndValue(call));
  return '';
};

const add: Macro = (call) => {
  addToVariable(call.step, call.reach, ...nameAndValue(call));
  return '';
};

const count =
  (by: string): Macro =>
  (call) => {
    addToVariable(call.step, call.reach, call.argument.trim(), by);
    return get(call);
  };

const VERBS: Record<string, Macro> = {
  ...{ get, set, add, inc: count('1'), dec: count('-1') },
  has: (call) => String(get(call) !== ''),
};

/** A story has one set of values, so global ones are the same as the chat's. */
export const VARIABLE_MACROS: Record<string, Macro> = {
  ...Object.fromEntries(
    Object.entries(VERBS).flatMap(([verb, macro]) => [
      [`${verb}var`, macro],
      [`${verb}globalvar`, macro],
    ]),
  ),
  setdefaultvar: (call) => (get({ ...call, argument: nameAndValue(call)[0] }) ? '' : set(call)),
  settempvar: (call) => set({ ...call, reach: 'scraps' }),
  gettempvar: get,
  tempvar: get,
};

const SHORTHAND =
  /^[.$]([\p{L}_](?:[\p{L}\p{N}_-]*[\p{L}\p{N}_])?)\s*(\+\+|--|[-+=!<>]?=|[<>]|\|\|=?|\?\?=?)?\s*(.*)$/su;

/** SillyTavern's `{{.name}}`, `{{.name = 3}}`, `{{.name++}}` and the like. */
export function shorthand(written: string, given: MacroCall): string | undefined {
  const [, name, sign, operand = ''] = SHORTHAND.exec(written) ?? [];
  if (name === undefined) return undefined;
  const call = { ...given, argument: name, args: [name, operand] };
  const value = get(call);
  if (!sign) return operand ? undefined : value;
  const compare = own(COMPARISONS, sign);
  if (compare) return String(compare(value, operand));
  if (sign === '=') return set(call);
  if (sign === '+=') return add(call);
  if (sign === '-=') return add({ ...call, args: [name, String(-operand)] });
  if (sign === '++' || sign === '--') return count(`${sign[0]}1`)(call);
  if (sign.startsWith('|') ? isTruthy(value) : value !== '') return value;
  if (sign.endsWith('=')) set(call);
  return operand;
}
