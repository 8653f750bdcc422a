// A live referee's answer. A small model runs on through the actions, so the move must bear each one out.
import { equal, isContainer, isTable, printValue, type Json } from '$lib/base/json';
import { fold } from '$lib/base/text';
import type { RefereeQuestion } from '$lib/engine/actions/question';
import { MOST_ATTEMPTS } from '$lib/engine/actions/resolve';
import { looseName } from '$lib/engine/expression/rows';
import type { Attempt } from '$lib/engine/story/ruling';
import { parseObject, unreadable } from './json-answer';
import { isQuoted } from './quotation';
import { IDLE_KINDS } from './referee-question';

function readAttempt(item: Json, { actions }: RefereeQuestion): Attempt | undefined {
  const written = isTable(item) ? item : { action: item };
  const name = printValue(written.action ?? '');
  const action =
    actions.find(({ id }) => id === name) ??
    actions.find(({ id }) => looseName(id) === looseName(name));
  if (!action) return undefined;
  const given = Object.entries(isTable(written.params) ? written.params : written);
  const params = action.params.flatMap(({ id }): [string, Json][] => {
    const [, value = null] = given.find(([key]) => looseName(key) === looseName(id)) ?? [];
    return value === null || isContainer(value) ? [] : [[id, value]];
  });
  return { action: action.id, ...(params.length > 0 && { params: Object.fromEntries(params) }) };
}

const quoteOf = (item: Json): string | undefined =>
  isTable(item) && typeof item.quote === 'string' ? fold(item.quote) : undefined;

/** Two quotations that differ, where one is part of the other or runs straight on from it. */
const isOnePhrase = (first = '', second = '', said: string): boolean =>
  first !== second &&
  (first.includes(second) || second.includes(first) || isQuoted(first + second, said));

/**
 * Checks an answer's shape, whether or not the provider enforced it. An action that was not offered
 * is none. The list ends at a later attempt that quotes what the move does not say, and one deed
 * quoted in two parts counts once.
 */
export function readRefereeAnswer(text: string, question: RefereeQuestion): Attempt[] {
  const answer = parseObject(
    /^\s*(```\w*\s*)?\[/.test(text) ? `{"attempts": ${text.replace(/```\w*/g, '')}}` : text,
  );
  const items = 'action' in answer ? [answer] : answer.attempts;
  if (!Array.isArray(items)) throw unreadable('had no list of attempts');
  if (IDLE_KINDS.includes(printValue(answer.player ?? ''))) return [];
  const kept: { attempt: Attempt; quote?: string }[] = [];
  for (const item of items) {
    const [attempt, quote] = [readAttempt(item, question), quoteOf(item)];
    if (kept.length && quote !== undefined && !isQuoted(quote, question.said)) break;
    const last = kept.at(-1);
    const isAgain = last && equal(last.attempt, attempt);
    if (!attempt || (isAgain && isOnePhrase(last.quote, quote, question.said))) continue;
    kept.push({ attempt, quote });
  }
  return kept.map(({ attempt }) => attempt);
}

/** The answer so far, closed, once it begins an attempt that cannot count. */
export function beforeOverrun(text: string): string | undefined {
  const kind = /^\s*\{.*?"player":\s*"([^"]*)"/s.exec(text)?.[1];
  if (kind === undefined) return undefined;
  const most = IDLE_KINDS.includes(kind) ? 0 : MOST_ATTEMPTS;
  const extra = [...text.matchAll(/,?\s*\{\s*"(?:quote|action)"/g)][most];
  return extra && `${text.slice(0, extra.index)}]}`;
}
