import { LIMITS } from '$lib/base/limits';
import type { Prompt } from '$lib/engine/prompt/build';
import { estimateTokens } from '$lib/base/tokens';
import { GAP } from '$lib/engine/reply/reading';
import { splitThinking } from '$lib/engine/reply/thinking';
import type { Model } from '$lib/models/model';
import { ModelError } from '$lib/models/model-error';
import type { LiveReply } from '../core/live-reply';

/** The most of an overflowing prompt that the second try keeps. */
const KEPT_AFTER_OVERFLOW = 0.7;

function emptyReply(hitLimit: boolean): ModelError {
  return new ModelError(
    'empty',
    hitLimit
      ? 'The model spent its whole output limit on reasoning and wrote no reply. Raise the reply limit in the connection’s settings, or switch to a model that reasons less.'
      : 'The model sent an empty reply. Send again, or switch to another model.',
  );
}

async function receive(
  model: Model,
  live: LiveReply,
  { messages, stableMessages }: Prompt,
  progress: () => void,
): Promise<void> {
  let hitLimit = false;
  for await (const event of model.stream({
    messages,
    stableMessages,
    signal: live.controller.signal,
  })) {
    live.wait = event.type === 'wait' ? event : undefined;
    if (event.type === 'text') live.received += event.text;
    else if (event.type === 'thinking') live.reasoning += event.text;
    else if (event.type === 'usage')
      live.usage = [{ job: 'reply', model: model.id, ...event.usage }];
    else if (event.type === 'finish') hitLimit = event.reason === 'length';
    if (live.received.length + live.reasoning.length > LIMITS.replySize) {
      live.received = live.received.slice(0, LIMITS.replySize);
      throw new ModelError('cut', 'The reply passed the limit of 1 MB and was stopped there.');
    }
    progress();
  }
  if (!splitThinking(live.received).spoken.replaceAll(GAP, '').trim()) throw emptyReply(hitLimit);
}

/**
 * Streams a model's reply into `live`, calling `progress` as it grows. Throws if the reply fails or
 * is stopped. `promptFor` builds the prompt for a budget; the last one built counts as the one sent.
 */
export async function narrate(
  model: Model,
  live: LiveReply,
  promptFor: (budget: number) => Prompt,
  progress: () => void,
): Promise<void> {
  const prompt = promptFor(model.promptBudget);
  try {
    await receive(model, live, prompt, progress);
  } catch (error) {
    if (!(error instanceof ModelError && error.kind === 'overflow') || live.received) throw error;
    // The refusal may have corrected the model's budget and rates, so both are read afresh.
    const size = estimateTokens(
      prompt.messages.map(({ content }) => content).join(''),
      model.rates,
    );
    const budget = Math.min(model.promptBudget, Math.floor(size * KEPT_AFTER_OVERFLOW));
    await receive(model, live, promptFor(budget), progress);
  }
}
