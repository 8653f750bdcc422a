// A live tracker's answer. A change counts only if its quotation is in the narration.
import { equal, isTable, printValue, type Json, type JsonTable } from '$lib/base/json';
import { fold, shorten } from '$lib/base/text';
import type { TrackingQuestion } from '$lib/engine/moves/turn';
import { convert } from '$lib/engine/state/convert';
import type { TrackingAnswer } from '$lib/engine/story/node';
import { parseObject, unreadable } from './json-answer';
import { isQuoted } from './quotation';
import { listAfter } from './tracking-list';

type Tracked = TrackingQuestion['variables'][number];

const QUOTE_LENGTH = 200;

function typed(value: Json | undefined, { variable }: Tracked): Json {
  const converted = value === undefined ? undefined : convert(value, variable.type);
  // No id is named: the variable may be a secret.
  if (converted === undefined) throw unreadable('had a value of the wrong type');
  return converted;
}

/** A list takes every change. Anything else takes the first, as a small model's second thoughts are worse. */
function valueAfter(changes: JsonTable[], tracked: Tracked): Json {
  const { variable, value: before } = tracked;
  if (variable.type === 'json' && Array.isArray(before))
    return listAfter(before, changes, variable.options);
  if (!changes[0]) return before;
  const { rise, fall, becomes, value = becomes } = changes[0];
  if (typeof before !== 'number' || (rise ?? fall) === undefined) return typed(value, tracked);
  const size = (amount: Json | undefined): number => Math.abs(Number(typed(amount ?? 0, tracked)));
  return Number((before + size(rise) - size(fall)).toPrecision(15));
}

/** With no schema to hold it, a model may give a table by variable in place of the list. */
function changesIn(answer: JsonTable, variables: Tracked[]): JsonTable[] {
  if (Array.isArray(answer.changes)) return answer.changes.filter(isTable);
  if (!variables.some(({ id }) => Object.keys(answer).some((key) => fold(key) === fold(id))))
    throw unreadable('named none of the variables');
  return Object.entries(answer).flatMap(([variable, change]) =>
    change === null ? [] : { ...(isTable(change) ? change : { value: change }), variable },
  );
}

const quoteOf = ({ quote }: JsonTable): string => (typeof quote === 'string' ? quote.trim() : '');

/**
 * Checks an answer's shape, whether or not the provider enforced it. A variable that is left out
 * keeps its value. Caps and allowed values are the gate's to judge.
 */
export function readTrackingAnswer(
  text: string,
  { variables, prose }: TrackingQuestion,
): TrackingAnswer {
  const changes = changesIn(parseObject(text), variables);
  const subjectOf = ({ variable = '' }: JsonTable): Tracked | undefined =>
    variables.find(({ id }) => id === variable) ??
    variables.find(({ id }) => fold(id) === fold(printValue(variable)));
  const values: Record<string, Json> = {};
  const reasons: Record<string, string> = {};
  const unquoted: string[] = [];
  for (const tracked of variables) {
    const { id, value: before } = tracked;
    const claimed = changes.filter((change) => subjectOf(change) === tracked);
    const quoted = claimed.filter((change) => isQuoted(quoteOf(change), prose));
    const value = valueAfter(quoted, tracked);
    if (!equal(value, before)) {
      const quotes = new Set(quoted.slice(0, Array.isArray(value) ? undefined : 1).map(quoteOf));
      [values[id], reasons[id]] = [value, `“${shorten([...quotes].join(' … '), QUOTE_LENGTH)}”`];
    } else if (equal(valueAfter(claimed, tracked), before)) values[id] = before;
    else unquoted.push(id);
  }
  return { values, reasons, ...(unquoted.length > 0 && { unquoted }) };
}
