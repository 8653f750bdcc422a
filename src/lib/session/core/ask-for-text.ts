import { LIMITS } from '$lib/base/limits';
import { GAP } from '$lib/engine/reply/reading';
import { splitThinking } from '$lib/engine/reply/thinking';
import type { Usage } from '$lib/engine/story/node';
import type { Model, ModelRequest } from '$lib/models/model';

/** A model's whole answer, without its thinking. */
export async function askForText(
  model: Model,
  request: ModelRequest,
  onUsage: (usage: Omit<Usage, 'job'>) => void,
): Promise<string> {
  let answer = '';
  for await (const event of model.stream(request)) {
    if (event.type === 'text') answer += event.text;
    else if (event.type === 'usage') onUsage({ model: model.id, ...event.usage });
    if (answer.length > LIMITS.replySize)
      throw new Error('The model’s answer passed the limit of 1 MB.');
  }
  return splitThinking(answer).spoken.replaceAll(GAP, '').trim();
}
