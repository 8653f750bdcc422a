import { isContainer, type JsonTable } from '$lib/base/json';
import { evaluate, type Evaluated } from '../../expression/evaluate';
import { expandForPlayer, expandMacros } from '../../macros/expand';
import { showsSecret } from '../../macros/secrets';
import type { Directive, Source } from '../../state/operation';
import { findEachRow, type EachRow } from '../../step/each';
import type { GameEvent } from '../../step/events';
import type { Step } from '../../step/step';
import type { Effect, EffectKind, EffectOf } from '../../world/types';

const MOST_CHECKED = 30;

/** Who is applying effects, and what their expressions can read. */
export interface Cause {
  step: Step;
  id: string;
  /** A `let` adds to these. */
  locals: JsonTable;
  /** What `it` is, in a behavior with `each`. */
  row?: EachRow;
  /** Default: `behavior`. */
  source?: Source;
  /** A change that would overdraw a `spent` number is refused. */
  mustPay?: true;
  /** Hears of each change, as it is asked of the gate. */
  onChange?: (directive: Directive) => void;
}

/** The run that an effect is part of. */
export interface EffectRun {
  /** Applies nested effects. */
  apply(cause: Cause, effects: Effect[]): void;
  /** The events raised so far, which feed the next round. */
  raised: GameEvent[];
}

export type EffectRule<Kind extends EffectKind> = (
  effect: EffectOf<Kind>,
  cause: Cause,
  run: EffectRun,
) => void;

/** An effect sees what those before it did to its row. A row that is gone stays as it last was. */
export function followRow(cause: Cause): void {
  const { row, step } = cause;
  const found = row && findEachRow(step.state, row);
  if (!found || found.value === row.value) return;
  row.value = found.value;
  cause.locals = { ...cause.locals, it: found.value };
}

/** Rows that an effect takes hold of must not be changed where they lie afterwards. */
export function heldBy<Value>({ step }: Cause, value: Value): Value {
  if (isContainer(value)) step.scratch?.clear();
  return value;
}

export function compute(cause: Cause, source: string): Evaluated {
  const { step, id, locals } = cause;
  const result = evaluate(source, {
    ...step.scope(locals),
    dice: () => step.dice(`behavior:${id}`),
  });
  heldBy(cause, result.value);
  return result;
}

export function expand({ step, id, locals }: Cause, text: string): string {
  return expandMacros(text, step, `behavior:${id}`, locals);
}

/** For text that the player reads. */
export function expandToRead({ step, id, locals }: Cause, text: string): string {
  // The narrator hears of only the first few notices, so the rest are not worth looking into.
  const isLate = step.trace.notices.length > MOST_CHECKED && text.includes('{{');
  const isUnseen = step.unseen && (isLate || showsSecret('model', text, step, locals));
  const read = expandForPlayer(text, step, `behavior:${id}`, locals);
  if (isUnseen) step.unseen?.add(read);
  return read;
}
