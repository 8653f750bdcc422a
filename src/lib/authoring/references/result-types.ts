import { own } from '$lib/base/json';
import type { Syntax } from '$lib/engine/expression/syntax';
import type { VariableType } from '$lib/engine/world/types';
import { typeOfLiteral } from './shapes';

export const ARITHMETIC = new Set(['-', '*', '/', '%', '^']);

const FUNCTIONS_GIVING: Record<VariableType, string> = {
  number: 'min max floor ceil round abs clamp sum len count random uniform',
  boolean: 'has mentions any all',
  string: 'join',
  json: 'where keys map',
};
const RESULTS = Object.fromEntries(
  Object.entries(FUNCTIONS_GIVING).flatMap(([type, names]) =>
    names.split(' ').map((name) => [name, type as VariableType]),
  ),
);

/** The type that a piece of an expression has by its form. Undefined where only play can tell. */
export function typeOfResult(
  node: Syntax,
  typeOf: (side: Syntax) => VariableType | undefined,
): VariableType | undefined {
  switch (node.kind) {
    case 'literal':
      return typeOfLiteral(node.value);
    case 'name':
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
      return own(RESULTS, node.name);
    case 'binary': {
      if (node.operator !== '+') return ARITHMETIC.has(node.operator) ? 'number' : 'boolean';
      const sides = [typeOf(node.left), typeOf(node.right)];
      if (sides.includes('string')) return 'string';
      return sides.includes(undefined) ? undefined : 'number';
    }
  }
}
