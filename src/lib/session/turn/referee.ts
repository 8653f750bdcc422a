import { estimateTokens } from '$lib/base/tokens';
import type { Model } from '$lib/models/model';
import { askForText } from '../core/ask-for-text';
import type { Referee } from './narrator';
import { beforeOverrun, readRefereeAnswer } from './referee-answer';
import { LONGEST_MOVE, refereeMessages, refereeSchema } from './referee-question';

/** In tokens, beside the copy of the move. Ample for three attempts. */
const LONGEST_ANSWER = 400;

/** The referee's live call. */
export function modelReferee(model: Model): Referee {
  return async (question, signal, onUsage, onEvent) => {
    const request = {
      messages: refereeMessages(question),
      schema: refereeSchema(question),
      maxTokens: LONGEST_ANSWER + estimateTokens(question.said.slice(0, LONGEST_MOVE)),
      background: true as const,
      signal,
    };
    const answer = await askForText(
      model,
      request,
      (call) => onUsage({ job: 'referee', ...call }),
      onEvent,
      beforeOverrun,
    );
    return readRefereeAnswer(answer, question);
  };
}
