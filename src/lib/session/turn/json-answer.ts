// What the referee's call and Precise tracking's have in common.
import { jsonrepair } from 'jsonrepair';
import { isTable, type JsonTable } from '$lib/base/json';
import type { Message } from '$lib/engine/story/message';
import { ModelError } from '$lib/models/model-error';

export function closedObject(properties: JsonTable): JsonTable {
  return {
    type: 'object',
    properties,
    required: Object.keys(properties),
    additionalProperties: false,
  };
}

/** A system message, then each example as a question and its answer, then the question itself. */
export function withExamples(
  system: string,
  examples: [question: string, answer: JsonTable][],
  question: string,
): Message[] {
  return [
    { role: 'system', content: system },
    ...examples.flatMap(([content, answer]): Message[] => [
      { role: 'user', content },
      { role: 'assistant', content: JSON.stringify(answer) },
    ]),
    { role: 'user', content: question },
  ];
}

export function unreadable(cause: string): ModelError {
  return new ModelError(
    'server',
    `The model’s answer ${cause}. Retry, or give background jobs another model.`,
  );
}

export function parseObject(text: string): JsonTable {
  try {
    const parsed: unknown = JSON.parse(
      jsonrepair(text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1)),
    );
    if (isTable(parsed)) return parsed;
  } catch {
    // The same fault as JSON that is no object.
  }
  throw unreadable('was not the JSON that was asked for');
}
