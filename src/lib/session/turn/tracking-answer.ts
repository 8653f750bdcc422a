// A live tracker's answer. A change counts only if its quotation is in the narration.
import { equal, isTable, printValue, type Json, type JsonTable } from '$lib/base/json';
import { fold, shorten } from '$lib/base/text';
import { itemId, looseName } from '$lib/engine/expression/rows';
import type { TrackingQuestion } from '$lib/engine/moves/turn';
import { convert } from '$lib/engine/state/convert';
import type { TrackingAnswer } from '$lib/engine/story/node';
import { parseObject, unreadable } from './json-answer';

type Tracked = TrackingQuestion['variables'][number];

const QUOTE_LENGTH = 200;

/** Letters and digits alone, since a model copies punctuation and emphasis loosely. */
const bare = (text: string): string => fold(text).replace(/[^\p{L}\p{N}]/gu, '');

function isQuoted(quote: string, prose: string): boolean {
  const pieces = quote
    .split(/…|\.{3}/)
    .map(bare)
    .filter(Boolean);
  return pieces.join('').length > 1 && pieces.every((piece) => prose.includes(piece));
}

const nameOf = (item: Json): string => looseName(itemId(item) ?? printValue(item));

/** An item that is there already is not gained again, and one that is not there is not lost. */
function listAfter(before: Json[], { gained = [], lost = [] }: JsonTable): Json[] {
  const [gains, losses] = [gained, lost].map((items) => [items].flat().filter(Boolean));
  const list = [...before];
  for (const item of losses ?? []) {
    const at = list.findIndex((other) => nameOf(other) === nameOf(item));
    if (at >= 0) list.splice(at, 1);
  }
  const had = new Set(before.map(nameOf));
  return [...list, ...(gains ?? []).filter((item) => !had.has(nameOf(item)))];
}

function typed(value: Json | undefined, { variable }: Tracked): Json {
  const converted = value === undefined ? undefined : convert(value, variable.type);
  // No id is named: the variable may be a secret.
  if (converted === undefined) throw unreadable('had a value of the wrong type');
  return converted;
}

function valueIn(item: JsonTable, tracked: Tracked): Json {
  const { variable, value: before } = tracked;
  if (variable.type === 'json' && Array.isArray(before)) return listAfter(before, item);
  const { rise, fall, value } = item;
  if (typeof before !== 'number' || (rise ?? fall) === undefined) return typed(value, tracked);
  const size = (amount: Json | undefined): number => Math.abs(Number(typed(amount ?? 0, tracked)));
  return Number((before + size(rise) - size(fall)).toPrecision(15));
}

/**
 * Checks an answer's shape, whether or not the provider enforced it. A variable that is left out
 * keeps its value. Caps and allowed values are the gate's to judge.
 */
export function readTrackingAnswer(
  text: string,
  { variables, prose }: TrackingQuestion,
): TrackingAnswer {
  const answer = parseObject(text);
  const anyCase = new Map(Object.entries(answer).map(([key, item]) => [fold(key), item]));
  const narration = bare(prose);
  const values: Record<string, Json> = {};
  const reasons: Record<string, string> = {};
  const unquoted: string[] = [];
  for (const tracked of variables) {
    const { id } = tracked;
    const found = Object.hasOwn(answer, id) ? answer[id] : anyCase.get(fold(id));
    if (found === undefined) continue;
    const item = isTable(found) ? found : { value: found ?? tracked.value };
    const value = valueIn(item, tracked);
    const quote = typeof item.quote === 'string' ? item.quote.trim() : '';
    if (equal(value, tracked.value)) values[id] = value;
    else if (!isQuoted(quote, narration)) unquoted.push(id);
    else [values[id], reasons[id]] = [value, `“${shorten(quote, QUOTE_LENGTH)}”`];
  }
  if (!Object.keys(values).length && !unquoted.length)
    throw unreadable('named none of the variables');
  return { values, reasons, ...(unquoted.length > 0 && { unquoted }) };
}
