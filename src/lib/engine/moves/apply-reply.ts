// A reply's directives and tracked changes, held to the rulings that came before them.
import { equal, own, type Json } from '$lib/base/json';
import { deedOf, deedsDone, isAmong } from '../actions/deeds';
import { untoldTraces } from '../actions/told';
import { partOf } from '../expression/rows';
import { settingOf } from '../reply/directive';
import { fieldAt } from '../state/fields';
import type { Directive, Operation, Write } from '../state/operation';
import { write } from '../step/gate';
import type { TurnBounds } from '../step/place';
import { Step } from '../step/step';
import type { TrackingAnswer } from '../story/node';
import type { Deed } from '../story/ruling';

/** An operation, and what came of it. */
export interface Judged {
  operation: Operation;
  write: Write;
  /** It makes a change that a ruling denied. */
  isDenied: boolean;
  /** It would overdraw a `spent` number. */
  isUnpaid: boolean;
  /** Had the model the right to make it, it would have changed nothing. */
  isIdle: boolean;
}

export const valueAt = ({ state }: Step, { variable, path }: Directive): Json | undefined =>
  path.reduce(partOf, state.variables[variable]);

/** A list's new value, as what it loses and gains. */
function listChanges(setting: Directive, before: Json[], after: Json[]): Directive[] {
  const gained = [...after];
  const lost = before.flatMap((item, place) => {
    const at = gained.findIndex((other) => equal(item, other));
    if (at >= 0) gained.splice(at, 1);
    // A bare number names a place in the list.
    return at >= 0 ? [] : [typeof item === 'number' ? place : item];
  });
  const change = (op: 'push' | 'delete', value: Json): Directive => ({
    ...setting,
    op,
    value,
    text: `${[setting.variable, ...setting.path].join('.')}: ${op} ${JSON.stringify(value)}`,
  });
  return [
    ...lost.reverse().map((item) => change('delete', item)),
    ...gained.map((item) => change('push', item)),
  ];
}

function trackedChanges(step: Step, { values, reasons = {} }: TrackingAnswer): Operation[] {
  return settingOf(step.world, values).flatMap((setting) => {
    const why = own(reasons, [setting.variable, ...setting.path].join('.'));
    const [before, after] = [valueAt(step, setting), setting.value];
    const changes =
      Array.isArray(before) && Array.isArray(after)
        ? listChanges(setting, before, after)
        : [setting];
    return changes.map((change) => ({
      ...change,
      source: 'tracking' as const,
      ...(why && { why }),
    }));
  });
}

/** Tracking gives a new value, which stands for the change that leads to it. */
function deedsAsked(step: Step, operation: Operation): Deed[] {
  const [from, to] = [valueAt(step, operation), operation.value];
  if (operation.source !== 'tracking' || operation.op !== 'set') return [deedOf(operation)];
  return equal(from, to) ? [] : deedsDone({ ...operation, from, to });
}

/** What the gate makes of an operation when access is not in question. Nothing is changed. */
function prober({ scene, state }: Step): (operation: Operation) => Write {
  let probe: Step | undefined;
  return (operation) => {
    probe ??= new Step(scene, state);
    probe.state.variables[operation.variable] = state.variables[operation.variable] ?? null;
    return write(probe, { ...operation, source: 'behavior', mustPay: true });
  };
}

/** Directives in written order, then Precise tracking's changes. What cannot be paid for changes nothing. */
export function applyReply(
  step: Step,
  directives: Directive[],
  bounds: TurnBounds,
  answer?: TrackingAnswer,
): Judged[] {
  const rulings = untoldTraces(step).flatMap((trace) => trace.rulings ?? []);
  const [made, denied] = [
    rulings.flatMap((each) => each.made ?? []),
    rulings.flatMap((each) => each.denied ?? []),
  ];
  const isIn = (deeds: Deed[], operation: Operation): boolean =>
    deeds.length > 0 && deedsAsked(step, operation).some((deed) => isAmong(deeds, deed));
  const asked = [
    ...directives.map((directive): Operation => ({ ...directive, source: 'directive' })),
    ...(answer ? trackedChanges(step, answer) : []),
  ];
  const counted = new Set(asked.filter((operation) => isIn(made, operation)));
  if (counted.size) step.trace.counted = [...counted].map(({ text }) => text);
  const operations = asked.filter((operation) => !counted.has(operation));
  const barred = new Set(operations.filter((operation) => isIn(denied, operation)));

  const mark = step.fork();
  const probe = prober(step);
  const judged = operations.map((operation): Judged => {
    const isDenied = barred.has(operation);
    const fault = isDenied ? 'a ruling went the other way' : operation.fault;
    const result = write(step, { ...operation, fault }, bounds);
    const isAboutAccess = result.outcome === 'refused' && !result.refusal && !operation.fault;
    const free = isAboutAccess ? probe(operation) : result;
    const isSeen = fieldAt(step.world, operation.variable, operation.path)?.model !== 'hidden';
    const isIdle =
      free.refusal === 'unknown' || (free.outcome !== 'refused' && !free.moved && !free.held);
    return {
      operation,
      write: result,
      isDenied,
      isUnpaid: isSeen && free.refusal === 'overdrawn',
      isIdle,
    };
  });
  if (!judged.some(({ isUnpaid }) => isUnpaid)) return judged;

  step.rollBack(mark);
  for (const { operation, write: first } of judged) {
    // A tracked list may hold what was bought. Other tracked values have their own evidence.
    const isOwn = operation.source === 'tracking' && operation.op === 'set';
    if (first.outcome === 'refused') step.trace.writes.push(first);
    else
      write(
        step,
        isOwn ? operation : { ...operation, fault: 'the reply spends more than there is' },
        bounds,
      );
  }
  return judged;
}
