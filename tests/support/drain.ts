import type { Model, ModelEvent, ModelRequest } from '../../src/lib/models/model';
import type { ModelError } from '../../src/lib/models/model-error';

export const MESSAGES: ModelRequest['messages'] = [
  { role: 'system', content: 'Narrate, or answer in JSON.' },
  { role: 'user', content: 'Begin.' },
  { role: 'assistant', content: 'A jetty.' },
  { role: 'user', content: 'I wait.' },
  { role: 'assistant', content: 'Rain.' },
  { role: 'user', content: 'I climb.' },
];

/** Runs one request to its end, and sorts what came of it. */
export async function drain(model: Model, request: Partial<ModelRequest> = {}) {
  const events: ModelEvent[] = [];
  let error: ModelError | undefined;
  try {
    for await (const event of model.stream({ messages: MESSAGES, ...request })) events.push(event);
  } catch (thrown) {
    error = thrown as ModelError;
  }
  const of = <T extends ModelEvent['type']>(type: T) =>
    events.filter((event): event is Extract<ModelEvent, { type: T }> => event.type === type);
  const joined = (type: 'text' | 'thinking') =>
    of(type)
      .map(({ text }) => text)
      .join('');
  return { events, error, of, text: joined('text'), thinking: joined('thinking') };
}
