// What a step of a script checks.
import { shorten } from '$lib/base/text';
import { evaluate, evaluateSyntax } from '$lib/engine/expression/evaluate';
import { parseExpression } from '$lib/engine/expression/parse';
import { childrenOf, namesIn, type Syntax } from '$lib/engine/expression/syntax';
import { isTrue } from '$lib/engine/expression/values';
import { scopeOf } from '$lib/engine/state/scope';
import type { Message } from '$lib/engine/story/message';
import type { ScriptStep } from '$lib/engine/world/types';
import type { Session } from '$lib/session/session';

const termsOf = (node: Syntax): Syntax[] =>
  node.kind === 'binary' && node.operator === 'and'
    ? [node.left, node.right].flatMap(termsOf)
    : [node];

const LONGEST_VALUE = 200;

/** The values that a term reads, each by its whole path. Inside a call, `it` stands for nothing. */
const valuesIn = (node: Syntax): Syntax[] =>
  node.kind === 'name' || node.kind === 'member'
    ? namesIn(node).some(({ name }) => name === 'it')
      ? []
      : [node]
    : childrenOf(node).flatMap(valuesIn);

/** Why an expectation does not hold, with the values that it read. */
function unmet(
  { snapshot: { world, state } }: Session,
  expectation: string | undefined,
): string | undefined {
  if (expectation === undefined) return undefined;
  const scope = scopeOf(world, state);
  const { value, error } = evaluate(expectation, scope);
  if (error !== undefined) return `Expected ${expectation}, but it fails: ${error}`;
  if (isTrue(value)) return undefined;
  // A saved step expects every value that it changed, and most of those still hold.
  const failed = termsOf(parseExpression(expectation)).filter(
    (term) => !isTrue(evaluateSyntax(term, scope).value ?? false),
  );
  const wanted = failed.map(({ start, end }) => expectation.slice(start, end));
  const read = new Map(
    failed.flatMap(valuesIn).map((node) => [expectation.slice(node.start, node.end), node]),
  );
  const actual = [...read].map(([written, node]) => {
    const found = JSON.stringify(evaluateSyntax(node, scope).value) ?? 'nothing';
    return `${written} is ${shorten(found, LONGEST_VALUE)}`;
  });
  return `Expected ${wanted.join(' and ')}, but ${actual.join(' and ') || 'it is false'}.`;
}

/** The first of a step's checks that fails, in words. */
export function failedCheck(
  session: Session,
  step: ScriptStep,
  prompt: Message[],
  notices: string[],
): string | undefined {
  const { told = [], notTold = [], notice = [] } = step as Extract<ScriptStep, { say: string }>;
  const isRead = told.length + notTold.length > 0;
  const sent = isRead ? prompt.map(({ content }) => content).join('\n') : '';
  if (!sent && isRead)
    return 'This step sends the narrator nothing, so "told" and "notTold" have nothing to check.';
  const shown = notices.join('\n');
  return (
    unmet(session, step.expect) ??
    [
      ...told.flatMap((text) =>
        sent.includes(text) ? [] : `The narrator was not told “${text}”.`,
      ),
      ...notTold.flatMap((text) => (sent.includes(text) ? `The narrator was told “${text}”.` : [])),
      ...notice.flatMap((text) => (shown.includes(text) ? [] : `No notice said “${text}”.`)),
    ][0]
  );
}
