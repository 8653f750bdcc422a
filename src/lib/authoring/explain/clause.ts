import { evaluateSyntax, type Scope } from '$lib/engine/expression/evaluate';
import { parseExpression } from '$lib/engine/expression/parse';
import { childrenOf, type Syntax } from '$lib/engine/expression/syntax';
import { isTrue, quote } from '$lib/engine/expression/values';
import { errorMessage } from '$lib/base/text';
import { goesOverRows } from '$lib/engine/expression/row-functions';

function falseClauses(node: Syntax, scope: Scope): Syntax[] {
  if (isTrue(evaluateSyntax(node, scope).value ?? false)) return [];
  const isJoined = node.kind === 'binary' && (node.operator === 'and' || node.operator === 'or');
  return isJoined ? [node.left, node.right].flatMap((side) => falseClauses(side, scope)) : [node];
}

/** A path or a count over rows says more than the whole table would. */
const valuesRead = (node: Syntax): Syntax[] =>
  node.kind === 'name' || node.kind === 'member' || goesOverRows(node)
    ? [node]
    : childrenOf(node).flatMap(valuesRead);

function account(source: string, clause: Syntax, scope: Scope): string {
  const text = source.slice(clause.start, clause.end);
  const { error } = evaluateSyntax(clause, scope);
  if (error !== undefined) return `${text} cannot be worked out. ${error}`;
  const reads = new Map(
    valuesRead(clause).map((node) => [
      source.slice(node.start, node.end),
      evaluateSyntax(node, scope).value,
    ]),
  );
  const values = [...reads].flatMap(([name, value]) =>
    value === undefined ? [] : `${name} is ${quote(value)}`,
  );
  if (clause.kind === 'name' || clause.kind === 'member') return `${values.join()}.`;
  return `${text} is false${values.length ? `: ${values.join(' and ')}` : ''}.`;
}

/** The clauses that make a condition false, with the values that they read. Undefined if it holds. */
export function whyFalse(condition: string | undefined, scope: Scope): string | undefined {
  if (condition === undefined) return undefined;
  try {
    const clauses = falseClauses(parseExpression(condition), scope);
    return clauses.map((clause) => account(condition, clause, scope)).join(' ') || undefined;
  } catch (error) {
    return `It cannot be read. ${errorMessage(error)}`;
  }
}
