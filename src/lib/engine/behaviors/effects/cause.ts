import type { JsonTable } from '$lib/base/json';
import { evaluate, type Evaluated } from '../../expression/evaluate';
import { expandMacros } from '../../macros/expand';
import type { Directive, Source } from '../../state/operation';
import type { GameEvent } from '../../step/events';
import type { Step } from '../../step/step';
import type { Effect, EffectKind, EffectOf } from '../../world/types';

/** Who is applying effects, and what their expressions can read. */
export interface Cause {
  step: Step;
  id: string;
  locals: JsonTable;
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

export function compute({ step, id, locals }: Cause, source: string): Evaluated {
  return evaluate(source, { ...step.scope(locals), dice: () => step.dice(`behavior:${id}`) });
}

export function expand({ step, id, locals }: Cause, text: string): string {
  return expandMacros(text, step, `behavior:${id}`, locals);
}
