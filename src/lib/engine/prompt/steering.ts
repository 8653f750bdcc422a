// The player's directions to the narrator. They end the last message, and never enter the history.
import { expandMacros } from '../macros/expand';
import type { Step } from '../step/step';
import type { PromptPart } from '../story/prompt-part';
import type { Story } from '../story/story';

export interface Steering extends Pick<Story, 'note' | 'replyLength'> {
  /** For this reply alone. */
  hint?: string;
}

const LENGTHS: Record<NonNullable<Story['replyLength']>, string> = {
  short: 'Keep this reply short: one paragraph, or two brief ones.',
  long: 'Make this reply long and full: five paragraphs or more.',
};

export function steeringParts(step: Step, { note, replyLength, hint }: Steering): PromptPart[] {
  const lines = [
    note && expandMacros(note, step, 'note'),
    replyLength && LENGTHS[replyLength],
    hint && `For this reply only, and within what the engine has ruled: ${hint}`,
  ];
  return lines.flatMap((text): PromptPart[] =>
    text ? [{ origin: 'steering', role: 'user', tag: 'authors-note', text }] : [],
  );
}
