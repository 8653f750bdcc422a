import type { Evaluated } from '../../expression/evaluate';
import { quote } from '../../expression/values';
import { equal, type Json } from '$lib/base/json';
import { expandMacros } from '../../macros/expand';
import { directiveFor, readOperand, splitOperation } from '../../reply/directive';
import { readNumber } from '$lib/base/read-value';
import type { Directive } from '../../state/operation';
import { write } from '../../step/gate';
import { findTarget } from '../../state/targets';
import type { Change, World } from '../../world/types';
import { compute, type Cause, type EffectRule } from './cause';

const ARITHMETIC = new Set(['add', 'subtract', 'multiply']);
const TEXT_OR_MACRO = /"(?:\\.|[^"\\])*"|'[^']*'|(\{\{[^{}]+\}\})/g;

/** A macro's braces are not JSON's, whether it opens the value or stands bare in a list or table. */
function readValue(operand: string, asText: boolean): Json | undefined {
  if (operand.startsWith('{{')) return operand;
  if (asText || !/^[[{]/.test(operand)) return readOperand(operand, asText);
  return readOperand(
    operand.replace(TEXT_OR_MACRO, (text, macro?: string) =>
      macro ? JSON.stringify(macro) : text,
    ),
  );
}

/** Reads `"health: -2d6"` into its parts. Where a number is due, any expression will do. */
export function readChange(world: World, written: string | Change): Change {
  if (typeof written !== 'string') return written;
  const [, variable = written, body = ''] =
    /^\s*(.*?)[:：](.*)$/s.exec(written.trim().replace(/^\[(.*)\]$/s, '$1')) ?? [];
  const target = findTarget(world, variable);
  const type = target?.variable.type;
  // A part of a table has no declared type, so a sign before it is taken at its word.
  const { op, operand } = splitOperation(body, type === 'number' || Boolean(target?.path.length));
  const value = readValue(operand, type === 'string');
  const wantsNumber = type === 'number' || ARITHMETIC.has(op);
  const isFormula =
    wantsNumber &&
    typeof value === 'string' &&
    readNumber(value) === undefined &&
    !value.includes('{{');
  if (isFormula) return { variable, op, formula: operand };
  return value === undefined ? { variable, op } : { variable, op, value };
}

/** A macro that stands alone for a parameter keeps the parameter's type. */
export function withMacros(cause: Cause, value: Json): Json {
  const { step, id, locals } = cause;
  if (Array.isArray(value)) return value.map((item) => withMacros(cause, item));
  if (typeof value === 'object' && value) {
    return Object.fromEntries(
      Object.entries(value).map(([key, item]) => [key, withMacros(cause, item)]),
    );
  }
  if (typeof value !== 'string') return value;
  const alone = /^\{\{((?:param|event)\.[^{}]+)\}\}$/.exec(value)?.[1];
  return (
    (alone && step.scope(locals).read(alone)) ?? expandMacros(value, step, `behavior:${id}`, locals)
  );
}

function recentPicks({ step }: Cause, { avoid }: Change): Json[] {
  const history = avoid && step.scope().read(avoid.history);
  return Array.isArray(history) && avoid?.last ? history.slice(-avoid.last) : [];
}

/** Undefined when every choice is barred and the change asks to be skipped. */
function draw(cause: Cause, change: Change): Evaluated | undefined {
  const list =
    change.pickFrom === undefined ? { value: change.pick ?? [] } : compute(cause, change.pickFrom);
  if (list.value === undefined) return list;
  if (!Array.isArray(list.value)) return { error: `${quote(list.value)} is not a list` };
  const all = list.value.map((value, i) => ({ value, weight: change.weights?.[i] ?? 1 }));
  const barred = recentPicks(cause, change);
  const fresh = all.filter(
    ({ value, weight }) => weight > 0 && !barred.some((pick) => equal(pick, value)),
  );
  if (!fresh.length && change.avoid?.orSkip) return undefined;
  const drawn = cause.step
    .dice(`behavior:${cause.id}`)
    .pick(fresh.length ? fresh : all, ({ weight }) => weight);
  return drawn ? { value: drawn.value } : { error: 'there is nothing to pick from' };
}

/** What a `change` effect asks of the gate: its own write, and the note of a pick in its history. */
function directivesOf(cause: Cause, written: string | Change): Directive[] {
  const { step, id, locals } = cause;
  const change = readChange(step.world, written);
  const { op = 'set', formula, avoid } = change;
  const isPick = change.pick !== undefined || change.pickFrom !== undefined;
  let result: Partial<Evaluated> | undefined = {};
  if (isPick) result = draw(cause, change);
  else if (formula !== undefined) result = compute(cause, formula);
  else if (change.value !== undefined) result = { value: withMacros(cause, change.value) };
  if (!result) return [];

  const { value, error } = result;
  const target = expandMacros(change.variable, step, `behavior:${id}`, locals);
  const text =
    `${target}: ${op} ${formula ?? (value === undefined ? '' : JSON.stringify(value))}`.trim();
  const directive = directiveFor(step.world, target, {
    op,
    text,
    ...(value !== undefined && { value }),
  });
  if (error !== undefined) return [{ ...directive, fault: error }];
  if (!isPick || !avoid?.last || value === undefined) return [directive];
  const history = [...recentPicks(cause, change), value].slice(-avoid.last);
  return [
    directive,
    directiveFor(step.world, avoid.history, {
      op: 'set',
      value: history,
      text: `${avoid.history}: remember the pick`,
    }),
  ];
}

export const change: EffectRule<'change'> = (effect, cause) => {
  const { step, id, source = 'behavior', mustPay } = cause;
  for (const directive of directivesOf(cause, effect.change)) {
    cause.onChange?.(directive);
    write(step, { ...directive, source, by: id, ...(mustPay && { mustPay }) });
  }
};
