import type { Evaluated } from '../../expression/evaluate';
import { quote } from '../../expression/values';
import { memoText } from '$lib/base/memo';
import { equal, printValue, type Json } from '$lib/base/json';
import { expandMacros } from '../../macros/expand';
import { directiveFor } from '../../reply/directive';
import type { Directive } from '../../state/operation';
import { write } from '../../step/gate';
import { findTarget, splitPath } from '../../state/targets';
import type { Change } from '../../world/types';
import { findEachRow } from '../../step/each';
import { compute, expand, heldBy, type Cause, type EffectRule } from './cause';
import { COMPUTED_KEY, readBody, splitChange, typeAt, type ChangeBody } from './read-change';

/** A macro that stands alone for an expression, a parameter, a row or a `let` keeps its type. */
export function withMacros(cause: Cause, value: Json): Json {
  const { step, id, locals } = cause;
  if (Array.isArray(value)) return value.map((item) => withMacros(cause, item));
  if (typeof value === 'object' && value) {
    return Object.fromEntries(
      Object.entries(value).map(([key, item]) => [expand(cause, key), withMacros(cause, item)]),
    );
  }
  if (typeof value !== 'string') return value;
  const [, alone = '', root = ''] = /^\{\{\s*(([^.{}]*?)(?:\.[^{}]+?)?)\s*\}\}$/.exec(value) ?? [];
  if (alone.startsWith('=') || alone === 'it') {
    const { value: result, error } = compute(cause, alone.replace(/^=/, ''));
    if (error === undefined) return result;
  }
  const local = Object.hasOwn(locals, root) ? step.scope(locals).read(alone) : undefined;
  return heldBy(cause, local) ?? expandMacros(value, step, `behavior:${id}`, locals);
}

type Aim = Pick<Directive, 'variable' | 'path' | 'fault'>;

/** What a target says by itself, since a behavior with `each` reads the same one for every row. */
const readTarget = memoText((written) => {
  const target = written.trim();
  const inRow = /^it($|[.[])/.test(target) ? splitPath(target).slice(1) : undefined;
  return { target, isComputed: target.search(COMPUTED_KEY) >= 0, inRow };
});

/** Where a change points, once its macros and bracketed expressions are worked out. */
function aimOf(cause: Cause, written: string): Aim {
  const { step, row } = cause;
  let fault: string | undefined;
  const fill = (macro: string, source?: string): string => {
    if (source === undefined) return expand(cause, macro);
    const { value = '', error } = source.includes('{{')
      ? { value: expand(cause, source) }
      : compute(cause, source);
    fault ??= error;
    return `.${printValue(value)}`;
  };
  const plain = readTarget(written);
  const { target, inRow } = plain.isComputed
    ? readTarget(plain.target.replace(COMPUTED_KEY, fill))
    : plain;
  if (row?.home && inRow) {
    const key = findEachRow(step.state, row)?.key;
    return {
      variable: row.home.variable,
      path: row.home.path.concat(key ?? row.id, inRow),
      fault: key === undefined ? 'its row is gone' : fault,
    };
  }
  const found = findTarget(step.world, target);
  return { variable: found?.id ?? target, path: found?.path ?? [], fault };
}

function recentPicks({ step }: Cause, { avoid }: ChangeBody): Json[] {
  const history = avoid && step.scope().read(avoid.history);
  return Array.isArray(history) && avoid?.last ? history.slice(-avoid.last) : [];
}

/** Undefined when every choice is barred and the change asks to be skipped. */
function draw(cause: Cause, change: ChangeBody): Evaluated | undefined {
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
  const { step } = cause;
  const halves =
    typeof written === 'string' ? splitChange(written) : ([written.variable, ''] as const);
  const { variable, path, fault } = aimOf(cause, halves[0]);
  const type = typeAt(step.world, variable, path, step.state.variables[variable]);
  const change = typeof written === 'string' ? readBody(halves[1], type, path.length > 0) : written;
  const { op = 'set', formula, avoid } = change;
  const isPick = change.pick !== undefined || change.pickFrom !== undefined;
  let result: Partial<Evaluated> | undefined = {};
  if (isPick) result = draw(cause, change);
  else if (formula !== undefined) result = compute(cause, formula);
  else if (change.value !== undefined) result = { value: withMacros(cause, change.value) };
  if (!result) return [];

  const { value, error = fault } = result;
  const asked = formula ?? (value === undefined ? '' : JSON.stringify(value));
  const aimed = path.reduce((whole, key) => `${whole}.${key}`, variable);
  const text = `${aimed}: ${op} ${asked}`.trim();
  const directive: Directive = { op, text, variable, path };
  if (value !== undefined) directive.value = value;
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
    const { op, text, variable, path, value, fault } = directive;
    write(step, { source, by: id, mustPay, op, text, variable, path, value, fault });
  }
};
