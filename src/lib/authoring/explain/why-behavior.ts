import { actionName } from '$lib/engine/behaviors/actions';
import { restingReason } from '$lib/engine/behaviors/chain';
import { matchesOf } from '$lib/engine/behaviors/matches';
import { own, type JsonTable } from '$lib/base/json';
import type { Trace } from '$lib/engine/story/trace';
import type { Behavior, Trigger } from '$lib/engine/world/types';
import { whyFalse } from './clause';
import type { Replay, Round } from './replay';
import { whyOff } from './switched-off';
import { aboutTrigger } from '../kinds/triggers';
import { findAction } from '$lib/engine/actions/find';
import { evaluate } from '$lib/engine/expression/evaluate';
import { rowLocals, rowsOf } from '$lib/engine/expression/rows';
import type { Step } from '$lib/engine/step/step';

function awaited(step: Step, when: Trigger, locals?: JsonTable): string {
  return aboutTrigger(when).waitsFor(when, {
    turn: step.state.turn,
    whyFalse: (condition) => whyFalse(condition, step.scope(locals)),
    aboutAction(id) {
      const clause = whyFalse(findAction(step.world, id)?.if, step.scope());
      return `“${actionName(step.world, id)}”${clause ? `, whose button is not shown. ${clause}` : '.'}`;
    },
  });
}

/** Undefined if its trigger did not come in this round. */
function whyPassedOver({ step, events }: Round, behavior: Behavior): string | undefined {
  const matches = events.flatMap((event) => matchesOf(step, behavior, event));
  if (!matches.length) return undefined;
  const off = whyOff(step, 'behavior', behavior);
  if (off) return off;
  const clauses = matches.map(({ locals }) => whyFalse(behavior.if, step.scope(locals)));
  if (clauses.every(Boolean)) return `Its trigger came, but its condition failed. ${clauses[0]}`;
  const resting = restingReason(step.state, behavior, matches[0]?.row);
  if (resting === 'spent') return `It has fired as often as it may: ${behavior.maxFires}.`;
  if (resting) {
    const free = (own(step.state.fires, behavior.id)?.turn ?? 0) + (behavior.cooldown ?? 0);
    return `It is cooling down until turn ${free}.`;
  }
  return (behavior.chance ?? 100) < 100
    ? `Its trigger came, but it missed its ${behavior.chance}% chance.`
    : 'Its trigger came after the chain of behaviors had used up its rounds.';
}

/** For a behavior that fired in none of these rounds: the last time it came close, or what it waits for. */
export function whyNotIn(rounds: Round[], behavior: Behavior): string {
  const passedOver = rounds.map((round) => whyPassedOver(round, behavior)).findLast(Boolean);
  const last = rounds.at(-1);
  if (passedOver || !last) return passedOver ?? 'No behaviors ran here.';
  const { step } = last;
  const off = whyOff(step, 'behavior', behavior);
  if (off || behavior.each === undefined)
    return off ?? `It waits for ${awaited(step, behavior.when)}`;
  const [row] = rowsOf(evaluate(behavior.each, step.scope()).value);
  if (!row) return `It runs for each row of ${behavior.each}, which has none now.`;
  return `For “${row.id}”, its first row, it waits for ${awaited(step, behavior.when, rowLocals(row))}`;
}

/** Why a behavior did or did not fire in one node. */
export function explainBehavior({ node, trace, rounds }: Replay, behavior: Behavior): string {
  const firedIn = ({ fired }: Trace): boolean => fired.some(({ id }) => id === behavior.id);
  if (firedIn(node.trace)) return 'It fired.';
  if (node.unfinished) return 'The reply is unfinished, so no behavior has run yet.';
  if (firedIn(trace)) return 'It did not fire then, but with your edits since, it would.';
  return whyNotIn(rounds, behavior);
}
