// The tests and sums of SillyTavern's `{{if}}` and of RisuAI's macros, in which every value is text.
import { own, printValue } from '$lib/base/json';
import { readNumber } from '$lib/base/read-value';
import { evaluate } from '../expression/evaluate';
import type { Macro } from './built-in';
import { readVariable } from './chat-variables';
import type { Step } from '../step/step';

export const isTruthy = (text: string): boolean => !/^(0|false|off|null)?$/i.test(text.trim());

type Test = (a: string, b: string) => boolean;

const same: Test = (a, b) => a.trim() === b.trim();
const differ: Test = (a, b) => !same(a, b);

export const COMPARISONS: Record<string, Test> = {
  ...{ '==': same, '!=': differ, is: same, isnot: differ },
  '>': (a, b) => +a > +b,
  '<': (a, b) => +a < +b,
  '>=': (a, b) => +a >= +b,
  '<=': (a, b) => +a <= +b,
  and: (a, b) => isTruthy(a) && isTruthy(b),
  or: (a, b) => isTruthy(a) || isTruthy(b),
};

const digit = (holds: boolean): string => (holds ? '1' : '0');

/** RisuAI's `{{#when::a::is::b}}`, which is worked out from the right. */
export function whenHolds(step: Step, words: string[]): boolean {
  const left = words.map((word) => word.trim());
  const valueOf = (name = ''): string => printValue(readVariable(step, name) ?? '');
  let value = left.pop() ?? '';
  for (let word; (word = left.pop()) !== undefined;) {
    const compare = own(COMPARISONS, word);
    if (compare) value = digit(compare(left.pop() ?? '', value));
    else if (word === 'not') value = digit(!isTruthy(value));
    else if (word === 'var' || word === 'toggle') value = valueOf(value);
    else if (/^[vt]is/.test(word))
      value = digit(same(valueOf(left.pop()), value) !== word.endsWith('not'));
  }
  return isTruthy(value);
}

const OUR_OPERATORS: Record<string, string> = {
  ...{ '&&': ' and ', '&': ' and ', '||': ' or ', '|': ' or ', '!': ' not ', '=': '==' },
  ...{ '≤': '<=', '≥': '>=', null: '0' },
};

/** RisuAI's `{{? $hp > 3}}`, in which a true test is 1. */
export const calculate: Macro = ({ step, argument }) => {
  const source = argument
    .replace(
      /\$([\p{L}\p{N}_]+)/gu,
      (_, name: string) => `(${readNumber(readVariable(step, name)) ?? 0})`,
    )
    .replace(/[<>!=]=|&&?|\|\|?|[!=≤≥]|null/g, (found) => own(OUR_OPERATORS, found) ?? found);
  const { value, error } = evaluate(source, { read: () => undefined });
  if (error !== undefined) throw new Error(error);
  return typeof value === 'boolean' ? digit(value) : printValue(value);
};

const test =
  (holds: Test | undefined): Macro =>
  ({ args: [a = '', b = ''] }) =>
    digit(holds?.(a, b) ?? false);

const numeric =
  (compute: (...numbers: number[]) => number): Macro =>
  ({ args }) =>
    String(compute(...args.map((arg) => readNumber(arg) ?? 0)));

const TESTS = {
  ...{
    equal: '==',
    notequal: '!=',
    not_equal: '!=',
    greater: '>',
    less: '<',
    and: 'and',
    or: 'or',
  },
  ...{ greaterequal: '>=', greater_equal: '>=', lessequal: '<=', less_equal: '<=' },
};

export const CONDITION_MACROS: Record<string, Macro> = {
  ...Object.fromEntries(
    Object.entries(TESTS).map(([name, sign]) => [name, test(COMPARISONS[sign])]),
  ),
  not: test((a) => !isTruthy(a)),
  all: ({ args }) => digit(args.every(isTruthy)),
  any: ({ args }) => digit(args.some(isTruthy)),
  contains: test((a, b) => a.includes(b)),
  startswith: test((a, b) => a.startsWith(b)),
  endswith: test((a, b) => a.endsWith(b)),
  calc: calculate,
  ...{ round: numeric(Math.round), floor: numeric(Math.floor), ceil: numeric(Math.ceil) },
  ...{ abs: numeric(Math.abs), min: numeric(Math.min), max: numeric(Math.max) },
  sum: numeric((...numbers) => numbers.reduce((sum, number) => sum + number, 0)),
};
