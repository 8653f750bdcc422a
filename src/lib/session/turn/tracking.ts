import { errorMessage } from '$lib/base/text';
import type { Usage } from '$lib/engine/story/node';
import type { Model } from '$lib/models/model';
import { askForText } from '../core/ask-for-text';
import type { Tracker } from './narrator';
import { readTrackingAnswer } from './tracking-answer';
import { beforeRambling } from './tracking-rambling';
import { trackingMessages, trackingSchema } from './tracking-question';

const TRIES = 2;
/** Ample for an answer, with a few items of a list. */
const TOKENS_PER_VARIABLE = 200;

/** Precise tracking's live call: one request for all the variables, made again at once if it fails. */
export function modelTracker(model: Model): Tracker {
  return async (question, signal, onEvent) => {
    const messages = trackingMessages(question);
    const request = {
      messages,
      schema: trackingSchema(question.variables),
      maxTokens: TOKENS_PER_VARIABLE * (question.variables.length + 2),
      background: true as const,
      signal,
    };
    const usage: Usage[] = [];
    const count = (call: Omit<Usage, 'job'>): unknown => usage.push({ job: 'tracking', ...call });
    let failed = '';
    for (let tries = 0; tries < TRIES && !signal.aborted; tries++) {
      try {
        const answer = await askForText(model, request, count, onEvent, (soFar) =>
          beforeRambling(soFar, question),
        );
        return { tracking: readTrackingAnswer(answer, question), usage };
      } catch (error) {
        failed = errorMessage(error);
      }
    }
    return { tracking: { failed: signal.aborted ? 'You stopped it.' : failed }, usage };
  };
}
