// What the narrator is asked after a reply that cannot stand as it is.

export interface FollowUp {
  /** The prose that it follows. */
  reply: string;
  request: string;
}

export function retellingOf(reply: string, facts: string[]): FollowUp {
  const request = [
    'That reply told of something that did not happen. The facts:',
    ...facts.map((fact) => `- ${fact}`),
    'None of its directives were applied. Write the whole reply again, so that it agrees with these facts, any ruling and the state. Show in the story why it does not come about, and keep the directives for what still happens. Do not mention this request.',
  ];
  return { reply, request: request.join('\n') };
}

export function closingOf(reply: string, ending: string): FollowUp {
  return {
    reply,
    request: `With that reply, the story has ended: ${ending} Go on from its last words, and bring the story to this ending in one short paragraph. Repeat nothing, ask nothing, offer no next move, and write no directive.`,
  };
}
