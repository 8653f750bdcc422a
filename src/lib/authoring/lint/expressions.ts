import { LIMITS } from '$lib/base/limits';
import { errorMessage, shorten } from '$lib/base/text';
import { FUNCTION_NAMES } from '$lib/engine/expression/functions';
import { parseExpression } from '$lib/engine/expression/parse';
import { goesOverRows } from '$lib/engine/expression/row-functions';
import type { Syntax } from '$lib/engine/expression/syntax';
import { TYPE_WORDS } from '$lib/engine/state/convert';
import type { VariableType, World } from '$lib/engine/world/types';
import { collectFrom } from '../references/mentions';
import { nodesOf } from '../references/names';
import { namesReadIn } from '../references/read-world';
import type { ReadExpression } from '../references/reading';
import { ARITHMETIC } from '../references/result-types';
import { holdsRows } from '../references/shapes';
import { problem, fixSetting, type LintProblem } from './finding';

const LONGEST_QUOTED = 200;
const ORDERINGS = new Set(['<', '<=', '>', '>=']);
const ROLL_MACRO = /\{\{\s*roll(?::+| )\s*(\d+)d(\d+)[^{}]*\}\}/gi;

function mismatchIn(
  { source, shapes, syntax, mention }: ReadExpression,
  node: Syntax,
): string | undefined {
  const textOf = (side: Syntax): string => source.slice(side.start, side.end);
  const typeOf = (side: Syntax): VariableType | undefined => shapes.get(side)?.type;
  const is = (side: Syntax, type: VariableType): string => `${textOf(side)} is ${TYPE_WORDS[type]}`;
  const [type, wants] = [
    typeOf(node),
    node === syntax && mention.form === 'expression' && mention.wants,
  ];
  if (wants && type && (type === 'json') !== (wants === 'json'))
    return `${is(node, type)}, but ${TYPE_WORDS[wants]} is needed`;
  if (node.kind === 'member') {
    const holder = typeOf(node.object);
    return holder && holder !== 'json'
      ? `${is(node.object, holder)}, which has no parts`
      : undefined;
  }
  if (node.kind === 'call' && node.items[0]) {
    const [first] = node.items;
    const given = typeOf(first);
    if (goesOverRows(node))
      return given && given !== 'json' && node.name !== 'sum'
        ? `${is(first, given)}, but ${node.name} needs a list or table`
        : undefined;
    if (!/^(sum|min|max)$/.test(node.name) || !holdsRows(shapes.get(first) ?? {})) return undefined;
    const meant =
      node.name === 'sum' ? `${textOf(first)}, it.FIELD` : `map(${textOf(first)}, it.FIELD)`;
    return `${textOf(first)} holds tables, and ${node.name} needs numbers. Name the number in each, as in ${node.name}(${meant})`;
  }
  if (node.kind !== 'binary') return undefined;
  const { operator, left, right } = node;
  const [a, b] = [typeOf(left), typeOf(right)];
  if ((operator === '==' || operator === '!=') && a && b && a !== b)
    return `${is(left, a)} and ${is(right, b)}, so they are never equal`;
  if (operator.endsWith('contains') && (a === 'number' || a === 'boolean'))
    return `${is(left, a)}, which cannot contain anything`;
  if (!ARITHMETIC.has(operator) && !ORDERINGS.has(operator)) return undefined;
  if (a === 'string' || a === 'json') return `${is(left, a)}, but ${operator} needs a number`;
  if (b === 'string' || b === 'json') return `${is(right, b)}, but ${operator} needs a number`;
  return undefined;
}

function diceFault(count: number, sides: number): string | undefined {
  if (count > LIMITS.dice) return `${count} dice is past the limit of 1,000 dice in a roll.`;
  return sides < 1 ? 'A die needs at least one side.' : undefined;
}

function faultIn(node: Syntax, mayRoll?: boolean): string | undefined {
  const name = node.kind === 'call' ? node.name : undefined;
  if (name !== undefined && !FUNCTION_NAMES.includes(name))
    return `There is no function "${name}". Use one of: ${FUNCTION_NAMES.join(', ')}.`;
  if (
    !mayRoll &&
    (node.kind === 'dice' || name === 'random' || name === 'uniform' || name === 'pick')
  )
    return 'Dice can be rolled only in an effect or a check. Roll into a variable there, and read it here.';
  return node.kind === 'dice' ? diceFault(node.count, node.sides) : undefined;
}

function unreadable({ mention, source }: ReadExpression): LintProblem[] {
  const { path, form } = mention;
  const key = String(path.at(-1));
  if (!source.trim() && form === 'expression') {
    const message = `"${key}" is empty, so it cannot be worked out. Write an expression, or remove it.`;
    // A requirement and a branch cannot do without their condition.
    const isOptional =
      /^(if|formula|each|show)$/.test(key) &&
      !/^(require|then|else|pass|fail)$/.test(String(path.at(-3)));
    return [
      problem(
        'bad-expression',
        mention,
        message,
        isOptional ? fixSetting('Remove it', path, undefined) : undefined,
      ),
    ];
  }
  try {
    parseExpression(source);
    return [];
  } catch (error) {
    return [
      problem(
        'bad-expression',
        mention,
        `"${shorten(source, LONGEST_QUOTED)}" cannot be read. ${errorMessage(error)}`,
      ),
    ];
  }
}

export function expressionProblems(world: World): LintProblem[] {
  return namesReadIn(world).expressions.flatMap((expression) => {
    const { source, syntax, mention } = expression;
    if (!syntax) return unreadable(expression);
    return nodesOf(syntax).flatMap((node) => {
      const fault = faultIn(node, mention.mayRoll);
      if (fault) return problem('bad-expression', mention, `"${source}" cannot run. ${fault}`);
      const mismatch = mismatchIn(expression, node);
      return mismatch ? problem('type-mismatch', mention, `In "${source}", ${mismatch}.`) : [];
    });
  });
}

export function rollMacros(world: World): LintProblem[] {
  return collectFrom(world).mentions.flatMap((mention) =>
    [...(mention.form === 'text' ? mention.source.matchAll(ROLL_MACRO) : [])].flatMap(
      ([macro, count, sides]) => {
        const fault = diceFault(Number(count), Number(sides));
        return fault ? problem('bad-expression', mention, `${macro} cannot run. ${fault}`) : [];
      },
    ),
  );
}
