import { trackingQuestion, type Telling } from '$lib/engine/moves/turn';
import { parseReply } from '$lib/engine/reply/parse-reply';
import type { Step } from '$lib/engine/step/step';
import type { PendingTurn } from './pending-turn';

/** The telling with Precise tracking's answer, where there is a tracker and something to ask it. */
export async function track(pending: PendingTurn, turn: Step, telling: Telling): Promise<Telling> {
  const { open, request, live, signal } = pending;
  const tracker = request.narrator?.track;
  const question = tracker && trackingQuestion(turn, parseReply(open.world, telling.raw).text);
  if (!tracker || !question) return telling;
  await pending.show('tracking');
  const { tracking, usage = [] } = await tracker(question, signal, pending.hear);
  live.usage.push(...usage);
  return { ...telling, tracking: pending.afterEarlier(tracking) };
}
