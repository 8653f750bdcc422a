// The steps of a turn that come before the narrator: the referee's reading, and the rulings.
import { errorMessage } from '$lib/base/text';
import { lookAhead } from '$lib/engine/actions/forecast';
import { refereeQuestion } from '$lib/engine/actions/question';
import { MOST_ATTEMPTS, resolveAttempt } from '$lib/engine/actions/resolve';
import type { Step } from '$lib/engine/step/step';
import type { Attempt } from '$lib/engine/story/ruling';
import { runFiredCode } from '../core/code';
import type { OpenStory } from '../core/open-story';
import type { PendingTurn } from './pending-turn';

export class RefereeError extends Error {}

/** What the words try: as stored or chosen, else as the referee reads them. */
export async function readMove(pending: PendingTurn, turn: Step): Promise<Attempt[]> {
  const { request, live, signal } = pending;
  const referee = request.attempts ? undefined : request.narrator?.referee;
  const question = referee && refereeQuestion(turn);
  if (!referee || !question) return request.attempts ?? [];
  await pending.show('refereeing');
  try {
    return await referee(question, signal, (call) => live.usage.push(call), pending.hear);
  } catch (cause) {
    throw new RefereeError(`The referee could not read your move. ${errorMessage(cause)}`, {
      cause,
    });
  }
}

/** Each attempt sees what the one before it left. Those after an ending are dropped. */
export async function ruleOn(open: OpenStory, turn: Step, attempts: Attempt[] = []): Promise<void> {
  for (const attempt of attempts.slice(0, MOST_ATTEMPTS)) {
    if (turn.trace.ending) return;
    const from = turn.trace.fired.length;
    const ruling = resolveAttempt(turn, attempt, 'words');
    await runFiredCode(open, turn, { from });
    if (ruling) ruling.writes[1] = turn.trace.writes.length;
  }
}

/** How the turn would end after an empty reply. Code reads every value, so its toasts are not passed on. */
export async function foresee(open: OpenStory, turn: Step): Promise<Step> {
  const ahead = lookAhead(turn);
  const notices = [...ahead.trace.notices];
  await runFiredCode(open, ahead, { from: turn.trace.fired.length });
  ahead.trace.notices = notices;
  return ahead;
}
