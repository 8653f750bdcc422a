import { LIMITS } from '$lib/engine/limits';
import type { Model, ModelEvent, ModelRequest } from '$lib/models/model';
import type { Output } from './answer';

/** One call, gathered whole. Leaving the stream hangs up, which is how an endless one is ended. */
export async function ask(
  model: Model,
  request: ModelRequest,
  onEvent: (event: ModelEvent, written: number) => void,
): Promise<Output> {
  const output: Output = { text: '', tools: [], isCut: false };
  let written = 0;
  for await (const event of model.stream(request)) {
    request.signal?.throwIfAborted();
    if (event.type === 'text') output.text += event.text;
    if (event.type === 'tool') output.tools.push(event);
    if (event.type === 'finish') output.isCut = event.reason === 'length';
    written += 'text' in event ? event.text.length : 'input' in event ? event.input.length : 0;
    if (written > LIMITS.replySize) {
      throw new Error(
        'The model’s answer went on past the limit of 1 MB, so it was dropped. Try again, or choose another model.',
      );
    }
    onEvent(event, written);
  }
  return output;
}
