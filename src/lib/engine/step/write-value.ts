// The end of every write: one value, held to its type, range, caps and allowed values.
import { equal, isContainer, nestsDeeperThan, type Json } from '$lib/base/json';
import { LIMITS } from '$lib/base/limits';
import { shorten } from '$lib/base/text';
import { quote, valueAtPath } from '../expression/values';
import type { Effected, Passage, Place } from './place';
import { applyOperation, checkContent, refuse, type Request } from '../state/apply';
import { distinctItems, allowedItem, allowedValue, startingValue, withinRange } from '../state/fit';
import { convert, TYPE_WORDS } from '../state/convert';
import { rangeOf } from '../state/range';
import { variableName } from '../state/targets';

export const RECORD_LENGTH = 200;

type Verdict = { value: Json } & Pick<Effected, 'reason' | 'held' | 'asked'>;

function typedResult({ field }: Place, current: Json, request: Request): Json {
  const { path } = request;
  if (path.length && field.type !== 'json') refuse('only a list or table has parts', 'unknown');
  const applied = applyOperation(current, request);
  const result = convert(applied, field.type);
  if (result === undefined || (isContainer(current) && !isContainer(result)))
    refuse(`${quote(applied)} is not ${TYPE_WORDS[field.type]}`);
  if (typeof applied === 'string' && nestsDeeperThan(result, LIMITS.nesting))
    refuse(`it is nested past the limit of ${LIMITS.nesting} levels`);
  const leaf = valueAtPath(result, path);
  if (!isContainer(leaf) || typeof applied === 'string') checkContent(leaf);
  return result;
}

function boundNumber(passage: Passage, at: Place, current: Json, asked: number): Verdict {
  const { step, operation, byModel, bounds } = passage;
  const { field, shown } = at;
  const range = rangeOf(field, step.world, step.state, at.it);
  const isOverdrawn = asked < (range.min ?? 0) && asked < Number(current);
  if (field.spent && isOverdrawn && (byModel || operation.mustPay))
    refuse(`there is not enough ${variableName(at.id, field)}`, 'overdrawn');

  const { maxRise = Infinity, maxFall = Infinity } = field;
  const isCapped = byModel && bounds && typeof shown === 'number';
  const capped = isCapped ? Math.min(Math.max(asked, shown - maxFall), shown + maxRise) : asked;
  const value = withinRange(capped, range);
  if (value === asked) return { value };
  if (value < capped) return { value, asked, held: 'max', reason: `it cannot go above ${value}` };
  if (value > capped) return { value, asked, held: 'min', reason: `it cannot go below ${value}` };
  const limit = capped < asked ? `rise at most ${maxRise}` : `fall at most ${maxFall}`;
  return { value, asked, held: 'cap', reason: `it can ${limit} in a turn` };
}

function notAllowed(value: Json, { field }: Place): never {
  return refuse(`${quote(value)} is not one of: ${field.options?.join(', ')}`);
}

function boundList(at: Place, asked: Json): Verdict {
  if (!Array.isArray(asked)) refuse(`${quote(asked)} is not a list`);
  const items = asked.map((item) => allowedItem(item, at.field) ?? notAllowed(item, at));
  const value = at.field.unique ? distinctItems(items) : items;
  return value.length < items.length ? { value, reason: 'it is in the list already' } : { value };
}

function judge(passage: Passage, at: Place, current: Json, asked: Json): Verdict {
  const { type, options, unique, onceTrue } = at.field;
  if (type === 'number') return boundNumber(passage, at, current, asked as number);
  if (type === 'string')
    return { value: allowedValue(asked as string, at.field) ?? notAllowed(asked, at) };
  if (type === 'json' && Array.isArray(current) && (unique || options?.length))
    return boundList(at, asked);
  if (onceTrue && current === true && asked === false && !at.isNew)
    refuse('once true, it stays true');
  return { value: asked };
}

export function abridge(value: Json | undefined): Json | undefined {
  if (typeof value === 'string') return shorten(value, RECORD_LENGTH);
  if (!isContainer(value)) return value;
  const fits =
    !nestsDeeperThan(value, LIMITS.nesting) && JSON.stringify(value).length <= RECORD_LENGTH;
  return fits ? value : undefined;
}

/** Notes a value before and after where it is a plain one, else what was put in or taken out. */
function noteValues(
  record: Effected,
  { path, value }: Request,
  before: Json | undefined,
  after: Json,
): void {
  const note = (key: 'value' | 'from' | 'to', whole: Json | undefined): void => {
    const brief = abridge(whole);
    if (brief !== undefined) record[key] = brief;
  };
  const from = valueAtPath(before, path);
  const to = valueAtPath(after, path);
  if (record.op === 'delete' || record.op === 'insert' || isContainer(to))
    return note('value', value);
  if (!isContainer(from)) note('from', from);
  note('to', to);
}

/** The new value of a place that has no declared parts. `request.path` leads on into it. */
export function writeValue(passage: Passage, at: Place, request: Request): Json {
  const current = at.value ?? (at.path.length ? startingValue(at.field) : null);
  const { value, reason, held, asked } = judge(
    passage,
    at,
    current,
    typedResult(at, current, request),
  );
  const moved = !equal(at.value, value);
  if (at.isNew && !reason) return value;
  // Of a plain value in a patch, `insert` only sets.
  const op = request.op === 'insert' && at.path.length && !request.path.length ? 'set' : request.op;
  const record: Effected = {
    op,
    path: at.path.concat(request.path),
    outcome: reason ? 'adjusted' : 'applied',
    moved,
  };
  if (reason) Object.assign(record, { reason }, held && { held, asked });
  if (at.row !== undefined) record.row = at.row;
  noteValues(record, request, at.value, value);
  passage.effected.push(record);
  return moved ? value : (at.value ?? value);
}
