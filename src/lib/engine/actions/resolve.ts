// From an attempt to a ruling.
import type { JsonTable } from '$lib/base/json';
import { endBatch, runChain, valuesOf } from '../behaviors/chain';
import { applyEffects } from '../behaviors/effects/table';
import type { Directive } from '../state/operation';
import type { GameEvent } from '../step/events';
import { runFormulas } from '../step/formulas';
import type { Step } from '../step/step';
import type { Attempt, Deed, Ruling } from '../story/ruling';
import type { Action, Effect } from '../world/types';
import { rollCheck, type Cast } from './check';
import { deedOf, deedsDone, distinctDeeds } from './deeds';
import { behaviorsOf, findAction, hasEffects, hasRules, isKnownAction } from './find';
import { readParams, type ReadParams } from './params';
import { forBoth, NOT_NOW, writtenReason, type Reason } from './reasons';
import { tellRuling } from './told';
import { applyWhole, barrier, causeOf, changesAsked } from './trial';

export const MOST_ATTEMPTS = 3;

interface Result extends Pick<Ruling, 'outcome' | 'made' | 'denied'> {
  reason?: Reason;
  cast?: Cast;
  /** What behaviors are to hear of, besides the action itself. */
  events?: GameEvent[];
}

const deedsAsked = (asked: Directive[]): Deed[] => asked.filter(({ fault }) => !fault).map(deedOf);

function wouldMake(step: Step, action: Action, locals: JsonTable, effects?: Effect[]): Deed[] {
  return deedsAsked(changesAsked(causeOf(step.fork(), action, locals), effects));
}

/** The action's own rules, in their order. Unless it is refused, they have changed the step. */
function followRules(step: Step, action: Action, read: ReadParams): Result {
  const { then = [], check, pass = [], fail = [] } = action;
  const locals = { param: read.params };
  const refuse = (reason: Reason): Result => ({
    outcome: 'refused',
    reason,
    denied: wouldMake(step, action, locals, [...then, ...pass]),
  });
  const barred = barrier(step, action, read);
  if (barred) return refuse(barred);
  if (!hasEffects(action)) return { outcome: 'done' };

  const mark = step.fork();
  const asked: Directive[] = [];
  const cause = {
    ...causeOf(step, action, locals),
    onChange: (change: Directive) => void asked.push(change),
  };
  const applied = applyWhole(cause, action);
  if ('reason' in applied) return refuse(applied.reason);
  runFormulas(step);
  const cast = check && rollCheck(step, check, cause.locals);
  if (check && !cast) {
    mark.trace.faults = step.trace.faults;
    step.rollBack(mark);
    return refuse(forBoth(NOT_NOW));
  }
  const denied = cast?.isPassed === false ? wouldMake(step, action, cause.locals, pass) : [];
  const raised = cast ? applyEffects(cause, cast.isPassed ? pass : fail) : [];
  const moved = step.trace.writes
    .slice(mark.trace.writes.length)
    .filter((write) => write.moved && write.by === action.id);
  return {
    outcome: cast ? (cast.isPassed ? 'passed' : 'failed') : 'done',
    cast,
    made: [...deedsAsked(asked), ...moved.flatMap(deedsDone)],
    denied,
    events: [...applied.raised, ...raised, endBatch(step, valuesOf(mark.state))],
  };
}

/** An action that only its behaviors carry out has not happened if none of them could fire. */
function whyIdle(
  step: Step,
  id: string,
  param: JsonTable,
  firedBefore: number,
): Reason | undefined {
  const waiting = behaviorsOf(step.world, id);
  const fired = new Set(step.trace.fired.slice(firedBefore).map((firing) => firing.id));
  if (!waiting.length || waiting.some((behavior) => fired.has(behavior.id))) return undefined;
  const scope = step.scope({ param, event: { name: id } });
  const unmet = waiting.filter((behavior) => !step.holds(behavior.if, scope));
  const hadChance = waiting.some(
    (behavior) => behavior.chance !== undefined && !unmet.includes(behavior),
  );
  return hadChance
    ? undefined
    : writtenReason(step, unmet.find(({ otherwise }) => otherwise)?.otherwise, { param });
}

/**
 * Resolves one attempt, runs the behaviors that follow from it, and adds its ruling to the trace.
 * A button with no rules of its own that sets nothing off gets none.
 */
export function resolveAttempt(
  step: Step,
  attempt: Attempt,
  by: 'button' | 'words',
): Ruling | undefined {
  const { world, trace } = step;
  const id = attempt.action;
  const action = findAction(world, id);
  const isRuled = hasRules(action) || by === 'words';
  const start = { writes: trace.writes.length, fired: trace.fired.length, ending: trace.ending };
  const read = readParams(step, action, attempt.params);
  const { params } = read;
  step.unseen ??= new Set();

  let result: Result = action && isRuled ? followRules(step, action, read) : { outcome: 'done' };
  if (result.outcome !== 'refused') {
    const checked = result.outcome !== 'done' && { outcome: result.outcome };
    runChain(step, [{ kind: 'action', name: id, params, ...checked }, ...(result.events ?? [])]);
    const reason =
      action && hasEffects(action) ? undefined : whyIdle(step, id, params, start.fired);
    const isIdle = trace.writes.length === start.writes && trace.ending === start.ending;
    if (reason && isIdle) result = { outcome: 'refused', reason };
  }
  const { outcome, reason, cast, made = [], denied = [] } = result;
  if (!isKnownAction(world, id) || (!isRuled && reason)) return undefined;

  const ending = trace.ending === start.ending ? undefined : trace.ending;
  const ruling: Ruling = {
    action: id,
    params,
    outcome,
    ...(reason && { reason: reason.player }),
    ...cast?.shown.player,
    ...(ending && { ending: ending.name }),
    writes: [start.writes, trace.writes.length],
    told: tellRuling(
      step,
      { action: id, params, outcome, reason: reason?.model, ...cast?.shown.model },
      ending,
    ),
    ...(made.length > 0 && { made: distinctDeeds(made) }),
    ...(denied.length > 0 && { denied: distinctDeeds(denied) }),
  };
  trace.rulings = [...(trace.rulings ?? []), ruling];
  return ruling;
}
