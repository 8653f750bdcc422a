import { LIMITS } from '$lib/base/limits';
import { GAP } from '$lib/engine/reply/reading';
import { splitThinking } from '$lib/engine/reply/thinking';
import type { Usage } from '$lib/engine/story/node';
import { errorMessage } from '$lib/base/text';
import type { Model } from '$lib/models/model';
import { ModelError } from '$lib/models/model-error';
import type { LiveReply } from '../core/live-reply';
import type { Tracker } from './narrator';
import { readTrackingAnswer, trackingMessages, trackingSchema } from './tracking-question';

/** Precise tracking's live call: one request for all the variables. */
export function modelTracker(model: Model): Tracker {
  return async ({ variables, said, prose }, signal, onWait?: (wait: LiveReply['wait']) => void) => {
    const messages = trackingMessages(variables, said, prose);
    const usage: Usage[] = [];
    let answer = '';
    try {
      for await (const event of model.stream({
        messages,
        schema: trackingSchema(variables),
        signal,
      })) {
        onWait?.(event.type === 'wait' ? event : undefined);
        if (event.type === 'text') answer += event.text;
        if (event.type === 'usage')
          usage.push({ job: 'tracking', model: model.id, ...event.usage });
        // Half an answer could be repaired into JSON, with the later changes missing.
        if (
          (event.type === 'finish' && event.reason === 'length') ||
          answer.length > LIMITS.replySize
        ) {
          throw new ModelError(
            'cut',
            'The model’s answer ran past its output limit. Retry, or give background jobs another model.',
          );
        }
      }
      return {
        tracking: readTrackingAnswer(splitThinking(answer).spoken.replaceAll(GAP, ''), variables),
        usage,
      };
    } catch (error) {
      return {
        tracking: { failed: signal.aborted ? 'You stopped it.' : errorMessage(error) },
        usage,
      };
    }
  };
}
