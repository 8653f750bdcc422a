import { errorMessage } from '$lib/base/text';
import { closingOf } from '$lib/engine/prompt/follow-ups';
import { parseReply } from '$lib/engine/reply/parse-reply';
import type { Step } from '$lib/engine/step/step';
import type { Usage } from '$lib/engine/story/node';
import type { ModelEvent } from '$lib/models/model';
import { askForText } from '../core/ask-for-text';
import type { PendingTurn } from './pending-turn';
import { promptFor } from './prompt';
import type { Told } from './tell';

/** Prose that brings the reply to an ending which it did not tell. The ending stands without it. */
export async function closingFor(
  pending: PendingTurn,
  turn: Step,
  { outcome }: Told,
): Promise<string | undefined> {
  const { open, request, live, signal, isTracked } = pending;
  const model = request.narrator?.closer;
  const known = request.earlier?.input.closing;
  if (outcome.trace.ending && known) return known;
  if (outcome.untold === undefined || !model || signal.aborted) return undefined;

  await pending.show('closing');
  const { messages, stableMessages } = promptFor(open, turn, {
    budget: model.promptBudget,
    rates: model.rates,
    tracking: isTracked,
    steering: { replyLength: undefined },
    followUp: closingOf(outcome.text, outcome.untold),
  });
  const count = (call: Omit<Usage, 'job'>): unknown => live.usage.push({ job: 'closing', ...call });
  const hear = (event: ModelEvent): void => {
    if (event.type === 'text') live.closing += event.text;
    pending.hear(event);
  };
  try {
    const answer = await askForText(model, { messages, stableMessages, signal }, count, hear);
    return parseReply(open.world, answer).text || undefined;
  } catch (error) {
    if (!signal.aborted)
      open.notify(`The story’s closing could not be written. ${errorMessage(error)}`, 'warning');
    return undefined;
  }
}
