import { buildPrompt, type Prompt, type PromptOptions } from '$lib/engine/prompt/build';
import type { Step } from '$lib/engine/state/step';
import type { StoryRunner } from './story-runner';

/** A turn's prompt, with what belongs to the story rather than to a node. */
export function promptFor(runner: StoryRunner, turn: Step, options: PromptOptions): Prompt {
  return buildPrompt(turn, { ...options, rules: runner.activeRules });
}
