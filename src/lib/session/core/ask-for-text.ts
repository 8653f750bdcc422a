import { LIMITS } from '$lib/base/limits';
import { GAP } from '$lib/engine/reply/reading';
import { splitThinking } from '$lib/engine/reply/thinking';
import type { Usage } from '$lib/engine/story/node';
import type { Model, ModelEvent, ModelRequest } from '$lib/models/model';
import { ModelError } from '$lib/models/model-error';

/** A model's whole answer, without its thinking. One that was cut short is no answer. */
export async function askForText(
  model: Model,
  request: ModelRequest,
  onUsage: (usage: Omit<Usage, 'job'>) => void,
  onEvent?: (event: ModelEvent) => void,
  /** Gives the answer, if no more of it is needed. The call then ends there. */
  early?: (soFar: string) => string | undefined,
): Promise<string> {
  let answer = '';
  let isCut = false;
  for await (const event of model.stream(request)) {
    onEvent?.(event);
    if (event.type === 'text') answer += event.text;
    else if (event.type === 'usage') onUsage({ model: model.id, ...event.usage });
    else if (event.type === 'finish') isCut = event.reason === 'length';
    const enough = early?.(answer);
    if (enough !== undefined) return enough;
    if (answer.length > LIMITS.replySize)
      throw new ModelError('cut', 'The model’s answer passed the limit of 1 MB.');
  }
  if (isCut) {
    throw new ModelError(
      'cut',
      'The model’s answer ran past its output limit. Retry, or give background jobs another model.',
    );
  }
  return splitThinking(answer).spoken.replaceAll(GAP, '').trim();
}
