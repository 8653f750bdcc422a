import { actionName } from '$lib/engine/behaviors/actions';
import { restingReason } from '$lib/engine/behaviors/chain';
import { matchesOf } from '$lib/engine/behaviors/matches';
import { own } from '$lib/base/json';
import type { Trace } from '$lib/engine/story/trace';
import type { Behavior, Trigger } from '$lib/engine/world/types';
import { whyFalse } from './clause';
import type { Replay, Round } from './replay';
import { quoted, whyOff } from './switched-off';

function awaited({ step }: Round, when: Trigger): string {
  const turn = `This is turn ${step.state.turn}.`;
  if (when === 'start') return 'the start of the story.';
  if (when === 'turn') return 'the end of a turn.';
  if ('every' in when) return `the end of every ${when.every} turns. ${turn}`;
  if ('atTurn' in when) return `the end of turn ${when.atTurn}. ${turn}`;
  if ('action' in when) {
    const clause = whyFalse(
      step.world.actions?.find(({ id }) => id === when.action)?.if,
      step.scope(),
    );
    return `the action “${actionName(step.world, when.action)}”${clause ? `, whose button is not shown. ${clause}` : '.'}`;
  }
  if ('changed' in when) return `${when.changed === '*' ? 'a variable' : when.changed} to change.`;
  if ('clock' in when) return `the clock, every ${when.clock} seconds.`;
  if ('event' in when) return `a behavior to raise the event “${when.event}”.`;
  if ('becomes' in when) {
    const clause = whyFalse(when.becomes, step.scope());
    return `its condition to become true. ${clause ?? `${when.becomes} was true already, and has to be false first.`}`;
  }
  const [keys, where] =
    'playerSays' in when ? [when.playerSays, 'the player’s message'] : [when.replySays, 'a reply'];
  const further = when.secondaryKeys?.length ? ', with its secondary keys agreeing' : '';
  return keys.length ? `${quoted(keys)} in ${where}${further}.` : `${where}.`;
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
  return whyOff(last.step, 'behavior', behavior) ?? `It waits for ${awaited(last, behavior.when)}`;
}

/** Why a behavior did or did not fire in one node. */
export function explainBehavior({ node, trace, rounds }: Replay, behavior: Behavior): string {
  const firedIn = ({ fired }: Trace): boolean => fired.some(({ id }) => id === behavior.id);
  if (firedIn(node.trace)) return 'It fired.';
  if (node.unfinished) return 'The reply is unfinished, so no behavior has run yet.';
  if (firedIn(trace)) return 'It did not fire then, but with your edits since, it would.';
  return whyNotIn(rounds, behavior);
}
