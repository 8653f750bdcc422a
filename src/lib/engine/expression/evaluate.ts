import { equal, isContainer, isTable, printValue, type Json } from '$lib/base/json';
import { LIMITS } from '$lib/base/limits';
import type { Dice } from './dice';
import { errorMessage } from '$lib/base/text';
import { FUNCTIONS } from './functions';
import { parseExpression } from './parse';
import { goesOverRows, ROW_FUNCTIONS } from './row-functions';
import { partOf, rowsOf, type Row } from './rows';
import { ExpressionError, type BinaryOperator, type Syntax } from './syntax';
import { contains, isTrue, quote, toNumber } from './values';

export interface Scope {
  /** The value of a name or a dot path, if there is one. */
  read: (name: string) => Json | undefined;
  /** Given only where a roll is allowed. */
  dice?: () => Dice;
  /** How many more rows may be visited, shared by row functions inside one another. */
  visits?: { left: number };
}

export type Evaluated = { value: Json; error?: undefined } | { value?: undefined; error: string };

type Call = Extract<Syntax, { kind: 'call' }>;

const ON_NUMBERS: Partial<Record<BinaryOperator, (a: number, b: number) => Json>> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => (b ? a / b : 0),
  '%': (a, b) => (b ? a % b : 0),
  '^': (a, b) => a ** b,
  '<': (a, b) => a < b,
  '<=': (a, b) => a <= b,
  '>': (a, b) => a > b,
  '>=': (a, b) => a >= b,
};

function fail(message: string): never {
  throw new ExpressionError(message);
}

function diceOf(scope: Scope): Dice {
  return scope.dice?.() ?? fail('Dice can be rolled only in an effect or a check.');
}

function binary(operator: BinaryOperator, left: Syntax, right: Syntax, scope: Scope): Json {
  if (operator === 'and') return isTrue(run(left, scope)) && isTrue(run(right, scope));
  if (operator === 'or') {
    // Either side being true is enough, so the order of the two does not matter.
    const first = evaluateSyntax(left, scope);
    if (isTrue(first.value ?? false) || isTrue(run(right, scope))) return true;
    return first.error === undefined ? false : fail(first.error);
  }
  const a = run(left, scope);
  const b = run(right, scope);
  if (operator === '==' || operator === '!=') return equal(a, b) === (operator === '==');
  if (operator === '+' && (typeof a === 'string' || typeof b === 'string')) {
    return printValue(a) + printValue(b);
  }
  const onNumbers = ON_NUMBERS[operator];
  return onNumbers
    ? onNumbers(toNumber(a), toNumber(b))
    : contains(a, b) === (operator === 'contains');
}

/** Inside a row function the row is `it`, and what was `it` around the call is `outer`. */
function withRow(scope: Scope, { id, value }: Row): Scope {
  return {
    dice: scope.dice,
    visits: scope.visits,
    read(name) {
      if (name === 'it') return value;
      if (name === 'it.id') return id;
      if (name.startsWith('it.')) return name.split('.').slice(1).reduce(partOf, value);
      const isOuter = name === 'outer' || name.startsWith('outer.');
      const outer = isOuter ? scope.read(`it${name.slice(5)}`) : undefined;
      return outer === undefined ? scope.read(name) : outer;
    },
  };
}

function overRows({ name, items: [first, each, more] }: Call, scope: Scope): Json {
  if (!first || more)
    fail(`${name} takes a list or table, and then what to work out for each row.`);
  const whole = run(first, scope);
  if (!isContainer(whole)) {
    if (name === 'sum' && each) return toNumber(whole) + toNumber(run(each, scope));
    fail(`${quote(whole)} is not a list or table.`);
  }
  const rows = rowsOf(whole);
  if (name === 'count' && !each) return rows.length;
  const visits = scope.visits ?? { left: LIMITS.rowVisits };
  if ((visits.left -= rows.length) < 0)
    fail('It is past the limit of 1,000,000 rows visited by one expression.');
  const inner = { read: scope.read, dice: scope.dice, visits };
  const of = (row: Row): Json => (each ? run(each, withRow(inner, row)) : row.value);
  return ROW_FUNCTIONS.get(name)?.(rows, of, whole) ?? null;
}

const isRowName = (node: Syntax): node is Extract<Syntax, { kind: 'name' }> =>
  node.kind === 'name' && (node.name === 'it' || node.name === 'outer');

function read(name: string, scope: Scope): Json {
  const value = scope.read(name);
  return value === undefined ? fail(`There is no variable "${name}".`) : value;
}

function member({ object, key: written }: Extract<Syntax, { kind: 'member' }>, scope: Scope): Json {
  const isRow = isRowName(object);
  const parent = isRow ? read(object.name, scope) : run(object, scope);
  const key = printValue(written.kind === 'literal' ? written.value : run(written, scope));
  const id =
    isRow && (key === 'id' || key === 'name') ? scope.read(`${object.name}.id`) : undefined;
  const own = key === 'id' && id !== undefined ? id : partOf(parent, key);
  // A row with no name goes by its id.
  const value = own === undefined ? id : own;
  return value === undefined ? fail(`There is no "${key}" in ${quote(parent)}.`) : value;
}

function call(node: Call, scope: Scope): Json {
  if (goesOverRows(node)) return overRows(node, scope);
  const { name, items } = node;
  const item = (i: number): Syntax =>
    items[i] ?? fail(`${name} needs more than ${items.length} values.`);
  if (name === 'if') return run(item(isTrue(run(item(0), scope)) ? 1 : 2), scope);
  if (name === 'has') return evaluateSyntax(item(0), scope).error === undefined;
  if (name === 'try') {
    const { value } = evaluateSyntax(item(0), scope);
    return value === undefined ? run(item(1), scope) : value;
  }
  const builtin = FUNCTIONS.get(name) ?? fail(`There is no function "${name}".`);
  const values = items.map((argument) => run(argument, scope));
  const rows = name === 'sum' && values.length === 2 ? rowsOf(values[0]) : [];
  // Rows of fields cannot be added up themselves, so what follows them counts once for each.
  if (isTable(rows[0]?.value)) return rows.length * toNumber(values[1]);
  return builtin(values, () => diceOf(scope));
}

function compute(node: Syntax, scope: Scope): Json {
  switch (node.kind) {
    case 'literal':
      return node.value;
    case 'name': {
      const value = read(node.name, scope);
      // A row that is taken whole carries its key along.
      const id = isRowName(node) && isTable(value) ? scope.read(`${node.name}.id`) : undefined;
      return id !== undefined && isTable(value) && value.id === undefined
        ? { ...value, id }
        : value;
    }
    case 'member':
      return member(node, scope);
    case 'dice':
      return diceOf(scope).roll(node.count, node.sides);
    case 'list':
      return node.items.map((item) => run(item, scope));
    case 'table':
      return Object.fromEntries(node.items.map((item, i) => [node.keys[i], run(item, scope)]));
    case 'call':
      return call(node, scope);
    case 'unary': {
      const operand = run(node.operand, scope);
      return node.operator === 'not' ? !isTrue(operand) : -toNumber(operand);
    }
    case 'binary':
      return binary(node.operator, node.left, node.right, scope);
  }
}

function run(node: Syntax, scope: Scope): Json {
  const value = compute(node, scope);
  if (typeof value !== 'number') return value;
  // Adding 0 turns -0 into 0.
  return Number.isFinite(value) ? value + 0 : fail('The result is not a finite number.');
}

export function evaluateSyntax(node: Syntax, scope: Scope): Evaluated {
  try {
    return { value: run(node, scope) };
  } catch (error) {
    return { error: errorMessage(error) };
  }
}

export function evaluate(source: string, scope: Scope): Evaluated {
  try {
    return { value: run(parseExpression(source), scope) };
  } catch (error) {
    return { error: errorMessage(error) };
  }
}

/** An absent condition holds. One that fails is false, and `onError` hears why. */
export function holds(
  condition: string | undefined,
  scope: Scope,
  onError?: (message: string) => void,
): boolean {
  if (condition === undefined) return true;
  const { value, error } = evaluate(condition, scope);
  if (error !== undefined) onError?.(`${condition}: ${error}`);
  return isTrue(value ?? false);
}
