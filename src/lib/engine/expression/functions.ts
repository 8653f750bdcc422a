import { isContainer, isTable, printValue, type Json } from '$lib/base/json';
import type { Dice } from './dice';
import { fold } from '$lib/base/text';
import { ROW_FUNCTIONS } from './row-functions';
import { itemId, keysOf } from './rows';
import { ExpressionError } from './syntax';
import { quote, toNumber } from './values';

type Builtin = (values: Json[], dice: () => Dice) => Json;

const numbers = (values: Json[]): number[] => values.flat().map(toNumber);

function itemsOf(value: Json = null): Json[] {
  if (isContainer(value)) return Object.values(value);
  if (typeof value !== 'string') throw new ExpressionError(`${quote(value)} is not a list.`);
  return value.split(/[,，、|]/).filter((part) => part.trim());
}

function container(value: Json = null): Json {
  if (isContainer(value)) return value;
  throw new ExpressionError(`${quote(value)} is not a list or table.`);
}

/** `if`, `has`, `try` and the row functions are in the evaluator, as they choose what to evaluate. */
export const FUNCTIONS = new Map<string, Builtin>(
  Object.entries<Builtin>({
    min: (values) => numbers(values).reduce((a, b) => Math.min(a, b), Infinity),
    max: (values) => numbers(values).reduce((a, b) => Math.max(a, b), -Infinity),
    floor: ([x]) => Math.floor(toNumber(x)),
    ceil: ([x]) => Math.ceil(toNumber(x)),
    round: ([x, places = 0]) =>
      Math.round(toNumber(x) * 10 ** toNumber(places)) / 10 ** toNumber(places),
    abs: ([x]) => Math.abs(toNumber(x)),
    clamp: ([x, low, high]) => Math.min(Math.max(toNumber(x), toNumber(low)), toNumber(high)),
    sum: (values) =>
      numbers(
        values.flatMap((value) => (isContainer(value) ? Object.values(value) : value)),
      ).reduce((a, b) => a + b, 0),
    len: ([list]) => itemsOf(list).length,
    keys: ([rows]) => keysOf(container(rows)),
    join([list, between = ', ']) {
      const names =
        isTable(list) && Object.values(list).every(isTable) ? keysOf(list) : itemsOf(list);
      return names.map((item) => itemId(item) ?? printValue(item)).join(printValue(between));
    },
    pick: ([rows], dice) => {
      const picked = dice().pick(keysOf(container(rows)));
      if (picked === undefined) throw new ExpressionError('There is nothing to pick from.');
      return picked;
    },
    mentions: ([text = '', word = '']) => fold(printValue(text)).includes(fold(printValue(word))),
    random: ([low, high], dice) => dice().integer(toNumber(low), toNumber(high)),
    uniform: ([low, high], dice) =>
      toNumber(low) + dice().fraction() * (toNumber(high) - toNumber(low)),
  }),
);

export const FUNCTION_NAMES = [
  ...new Set([...FUNCTIONS.keys(), ...ROW_FUNCTIONS.keys(), 'if', 'has', 'try']),
];
