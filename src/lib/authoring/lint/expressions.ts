import { FUNCTION_NAMES } from '$lib/engine/expression/functions';
import { parseExpression } from '$lib/engine/expression/parse';
import { childrenOf, type Syntax } from '$lib/engine/expression/syntax';
import { isContainer, type Json } from '$lib/base/json';
import { TYPE_WORDS } from '$lib/engine/state/convert';
import type { Target } from '$lib/engine/state/targets';
import { errorMessage, shorten } from '$lib/base/text';
import type { VariableType, World } from '$lib/engine/world/types';
import { problem, setting, type LintProblem } from './finding';
import { mentionsOf, type Mention } from './mentions';
import { resolveName, syntaxOf } from './references';
import { startingValue } from '$lib/engine/state/fit';

const LONGEST_QUOTED = 200;
const ARITHMETIC = new Set(['-', '*', '/', '%', '^']);
const ORDERINGS = new Set(['<', '<=', '>', '>=']);
const BUILT_IN_TYPES: Record<string, VariableType> = {
  turn: 'number',
  opening: 'string',
  ending: 'string',
};

export const nodesOf = (node: Syntax): Syntax[] => [node, ...childrenOf(node).flatMap(nodesOf)];

function typeOfValue(value: Json): VariableType | undefined {
  if (value === null) return undefined;
  return isContainer(value) ? 'json' : (typeof value as VariableType);
}

/** The parts of a list or table can hold anything, and so can one that starts as a single value. */
export function typeOfTarget({ variable, path }: Target): VariableType | undefined {
  if (variable.type !== 'json') return variable.type;
  const isFixed = !path.length && variable.formula === undefined;
  return isFixed && isContainer(startingValue(variable)) ? 'json' : undefined;
}

/** Undefined where only play can tell. */
export function typeOf(world: World, node: Syntax): VariableType | undefined {
  switch (node.kind) {
    case 'literal':
      return typeOfValue(node.value);
    case 'name': {
      const found = resolveName(world, node.name);
      return typeof found === 'object' ? typeOfTarget(found) : BUILT_IN_TYPES[found ?? ''];
    }
    case 'member':
      return undefined;
    case 'dice':
      return 'number';
    case 'list':
    case 'table':
      return 'json';
    case 'unary':
      return node.operator === 'not' ? 'boolean' : 'number';
    case 'call':
      if (node.name === 'if' || node.name === 'try') return undefined;
      return node.name === 'has' || node.name === 'mentions' ? 'boolean' : 'number';
    case 'binary': {
      if (node.operator !== '+') return ARITHMETIC.has(node.operator) ? 'number' : 'boolean';
      const sides = [typeOf(world, node.left), typeOf(world, node.right)];
      if (sides.includes('string')) return 'string';
      return sides.includes(undefined) ? undefined : 'number';
    }
  }
}

function mismatchIn(world: World, source: string, node: Syntax): string | undefined {
  const is = (side: Syntax, type: VariableType): string =>
    `${source.slice(side.start, side.end)} is ${TYPE_WORDS[type]}`;
  if (node.kind === 'member') {
    const type = typeOf(world, node.object);
    return type && type !== 'json' ? `${is(node.object, type)}, which has no parts` : undefined;
  }
  if (node.kind !== 'binary') return undefined;
  const { operator, left, right } = node;
  const [a, b] = [typeOf(world, left), typeOf(world, right)];
  if ((operator === '==' || operator === '!=') && a && b && a !== b)
    return `${is(left, a)} and ${is(right, b)}, so they are never equal`;
  if (operator.endsWith('contains') && (a === 'number' || a === 'boolean'))
    return `${is(left, a)}, which cannot contain anything`;
  if (!ARITHMETIC.has(operator) && !ORDERINGS.has(operator)) return undefined;
  if (a === 'string' || a === 'json') return `${is(left, a)}, but ${operator} needs a number`;
  if (b === 'string' || b === 'json') return `${is(right, b)}, but ${operator} needs a number`;
  return undefined;
}

function faultIn(node: Syntax, mayRoll?: boolean): string | undefined {
  const name = node.kind === 'call' ? node.name : undefined;
  if (name !== undefined && !FUNCTION_NAMES.includes(name))
    return `There is no function "${name}". Use one of: ${FUNCTION_NAMES.join(', ')}.`;
  const rolls = node.kind === 'dice' || name === 'random' || name === 'uniform';
  return rolls && !mayRoll
    ? 'Dice can be rolled only in a behavior’s change. Roll into a variable there, and read it here.'
    : undefined;
}

function unreadable(mention: Mention): LintProblem[] {
  const { source, path } = mention;
  const key = String(path.at(-1));
  if (!source.trim()) {
    const message = `"${key}" is empty, so it cannot be worked out. Write an expression, or remove it.`;
    const isOptional = key === 'if' || key === 'formula';
    const fix = isOptional ? setting('Remove it', path, undefined) : undefined;
    return [problem('bad-expression', mention, message, fix)];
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
  return mentionsOf(world).flatMap((mention) => {
    if (mention.form !== 'expression') return [];
    const { source, mayRoll } = mention;
    const syntax = syntaxOf(source);
    if (!syntax) return unreadable(mention);
    return nodesOf(syntax).flatMap((node) => {
      const fault = faultIn(node, mayRoll);
      if (fault) return problem('bad-expression', mention, `"${source}" cannot run. ${fault}`);
      const mismatch = mismatchIn(world, source, node);
      return mismatch ? problem('type-mismatch', mention, `In "${source}", ${mismatch}.`) : [];
    });
  });
}
