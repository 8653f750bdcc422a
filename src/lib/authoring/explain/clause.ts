import { evaluateSyntax, type Scope } from '$lib/engine/expression/evaluate';
import { parseExpression } from '$lib/engine/expression/parse';
import { namesIn, type Syntax } from '$lib/engine/expression/syntax';
import { isTrue, quote } from '$lib/engine/expression/values';
import { errorMessage } from '$lib/base/text';

function falseClauses(node: Syntax, scope: Scope): Syntax[] {
  if (isTrue(evaluateSyntax(node, scope).value ?? false)) return [];
  const isJoined = node.kind === 'binary' && (node.operator === 'and' || node.operator === 'or');
  return isJoined ? [node.left, node.right].flatMap((side) => falseClauses(side, scope)) : [node];
}

function account(source: string, clause: Syntax, scope: Scope): string {
  const text = source.slice(clause.start, clause.end);
  const { error } = evaluateSyntax(clause, scope);
  if (error !== undefined) return `${text} cannot be worked out. ${error}`;
  const values = [...new Set(namesIn(clause).map(({ name }) => name))].map(
    (name) => `${name} is ${quote(scope.read(name) ?? null)}`,
  );
  if (clause.kind === 'name') return `${values.join()}.`;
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
