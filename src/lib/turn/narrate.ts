import { LIMITS } from '$lib/engine/limits';
import type { Prompt } from '$lib/engine/prompt/build';
import { ModelError } from '$lib/models/model-error';
import type { Model } from '$lib/models/model';
import type { LiveReply } from './live-reply';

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
  const { messages, stableMessages } = promptFor(model.promptBudget);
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
    if (live.received.length + live.reasoning.length > LIMITS.replySize) {
      live.received = live.received.slice(0, LIMITS.replySize);
      throw new ModelError('cut', 'The reply passed the limit of 1 MB and was stopped there.');
    }
    progress();
  }
}
