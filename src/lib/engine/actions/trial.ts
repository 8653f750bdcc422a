// The part of an action that can refuse it, and a way to see what effects would do.
import { type JsonTable } from '$lib/base/json';
import type { Cause } from '../behaviors/effects/cause';
import { applyEffects } from '../behaviors/effects/table';
import type { Directive } from '../state/operation';
import { variableName } from '../state/targets';
import type { Reader } from '../state/view';
import type { GameEvent } from '../step/events';
import { seenBy } from '../step/seen';
import type { Step } from '../step/step';
import type { Action, Effect } from '../world/types';
import type { ReadParams } from './params';
import { forBoth, gateReason, NOT_NOW, writtenReason, type Reason } from './reasons';

export const causeOf = (step: Step, { id }: Action, locals: JsonTable): Cause => ({
  step,
  id,
  locals,
});

/** The changes that these effects ask for, in order. They are applied, so give it a fork. */
export function changesAsked(cause: Cause, effects: Effect[] = []): Directive[] {
  const asked: Directive[] = [];
  applyEffects({ ...cause, onChange: (directive) => asked.push(directive) }, effects);
  return asked;
}

export function unmetRequirement(
  step: Step,
  requirements: Action['require'] = [],
  param: JsonTable,
): Reason | undefined {
  const unmet = requirements.find((each) => !step.holds(each.if, step.scope({ param })));
  return unmet && writtenReason(step, unmet.else, { param });
}

/** Why the action cannot be begun: its `if`, its parameters, then what it requires. */
export function barrier(
  step: Step,
  action: Action,
  { params, missing, fault }: ReadParams,
): Reason | undefined {
  if (!step.holds(action.if, step.scope({ param: params }))) return forBoth(NOT_NOW);
  if (fault) return forBoth(fault);
  const [lacking] = missing;
  if (lacking === undefined) return unmetRequirement(step, action.require, params);
  const name = action.params?.[lacking]?.name ?? variableName(lacking);
  return forBoth(`It needs more to go on: ${name}.`);
}

/** Applies `then` whole, or takes all of it back and says why. */
export function applyWhole(
  cause: Cause,
  action: Action,
): { raised: GameEvent[] } | { reason: Reason } {
  const { step, locals } = cause;
  const mark = step.fork();
  cause.mustPay = true;
  const raised = applyEffects(cause, action.then ?? []);
  delete cause.mustPay;
  const refused = step.trace.writes
    .slice(mark.trace.writes.length)
    .find(({ outcome }) => outcome === 'refused');
  if (!refused) return { raised };
  step.rollBack(mark);
  const askedIn = (view: Step): Directive[] =>
    changesAsked(causeOf(view, action, locals), action.then);
  const isOpen = (reader: Reader): boolean => {
    const [real, seen] = [step.fork(), seenBy(reader, step)].map(askedIn);
    return JSON.stringify(real) === JSON.stringify(seen);
  };
  if (refused.refusal === 'unknown') step.fault(`${refused.text}: ${refused.reason}`);
  return { reason: gateReason(step, refused, isOpen) };
}
