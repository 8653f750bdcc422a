import { parseExpression } from '$lib/engine/expression/parse';
import { childrenOf, type Syntax } from '$lib/engine/expression/syntax';
import { own } from '$lib/base/json';
import { resolvePath, type Context } from './context';

const typeOf = (node: Syntax, context: Context): string | undefined =>
  node.kind === 'name' ? own(context.variables, resolvePath(node.name, context))?.type : undefined;

function isSwitch(node: Syntax, context: Context): boolean {
  if (node.kind === 'literal') return typeof node.value === 'boolean';
  if (node.kind === 'unary') return node.operator === 'not';
  if (node.kind === 'binary') return !'+-*/%^'.includes(node.operator);
  return typeOf(node, context) === 'boolean';
}

const isNumber = (node: Syntax, context: Context): boolean =>
  (node.kind === 'literal' ? typeof node.value : typeOf(node, context)) === 'number';

/** The switches that are compared with a number, in written order. */
function mixedSwitches(node: Syntax, context: Context): Syntax[] {
  if (node.kind === 'binary' && (node.operator === '==' || node.operator === '!=')) {
    const switches = childrenOf(node).filter((side) => isSwitch(side, context));
    if (switches.length === 1 && childrenOf(node).some((side) => isNumber(side, context))) {
      return switches;
    }
  }
  return childrenOf(node).flatMap((child) => mixedSwitches(child, context));
}

/** In a Yumina formula `lit == 1` holds for a switch that is on. Ours is strict, so it says so. */
export function withStrictEquality(formula: string, context: Context): string {
  try {
    return mixedSwitches(parseExpression(formula), context).reduceRight(
      (text, { start, end }) =>
        `${text.slice(0, start)}if(${text.slice(start, end)}, 1, 0)${text.slice(end)}`,
      formula,
    );
  } catch {
    // Lint reports a formula that does not parse.
    return formula;
  }
}
