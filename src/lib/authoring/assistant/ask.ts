import { LIMITS } from '$lib/base/limits';
import type { Message } from '$lib/engine/story/message';
import type { Model, ModelEvent, ModelRequest } from '$lib/models/model';
import { ModelError } from '$lib/models/model-error';
import type { Output } from './answer';
import { TOOLS } from './calls';
import type { Job, JobProgress } from './job';

const NOTHING_MORE: Output = { text: '{"calls": []}', tools: [], isCut: false };

/** One answer, gathered whole. Leaving the stream hangs up, which is how an endless one is ended. */
async function wholeAnswer(
  model: Model,
  request: ModelRequest,
  onEvent: (event: ModelEvent, written: number) => void,
): Promise<Output> {
  request.signal?.throwIfAborted();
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

/** Asks for one job, and adapts to what the provider refuses. */
export class Asker {
  hasTools: boolean;

  constructor(private readonly job: Job) {
    this.hasTools = job.model.hasTools ?? false;
  }

  async ask(write: (hasTools: boolean) => Message[], isRetry = false): Promise<Output> {
    const messages = write(this.hasTools);
    try {
      return await this.gather(messages);
    } catch (error) {
      const kind = error instanceof ModelError && error.kind;
      if (kind === 'parameter' && this.hasTools) {
        this.hasTools = false;
        return this.ask(write, isRetry);
      }
      // An overflow teaches the model its real budget.
      if (kind === 'overflow' && !isRetry) return this.ask(write, true);
      // After its tool calls, a model may have nothing to add.
      if (kind === 'empty' && this.hasTools && messages.length > 2) return NOTHING_MORE;
      throw error;
    }
  }

  private gather(messages: Message[]): Promise<Output> {
    const { model, signal, onProgress } = this.job;
    onProgress({ type: 'status', text: 'Waiting for the model' });
    const tools = this.hasTools ? TOOLS : undefined;
    const request = { messages, stableMessages: messages.length, tools, signal };
    let isCounted = false;
    return wholeAnswer(model, request, (event, written) => {
      if (!isCounted && event.type !== 'wait') {
        isCounted = true;
        onProgress({ type: 'call' });
      }
      onProgress(this.progressOf(event, written));
    });
  }

  private progressOf(event: ModelEvent, written: number): JobProgress {
    if (event.type === 'usage')
      return { type: 'usage', usage: { job: 'reply', model: this.job.model.id, ...event.usage } };
    if (event.type === 'wait')
      return { type: 'status', text: `${event.reason}. Trying again in ${event.seconds} s` };
    return { type: 'status', text: event.type === 'thinking' ? 'Thinking' : 'Writing', written };
  }
}
