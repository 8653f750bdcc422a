import { repeatOf } from '$lib/engine/prompt/repeat';
import { buildPrompt, type Prompt, type PromptOptions } from '$lib/engine/prompt/build';
import type { Step } from '$lib/engine/step/step';
import { memoryOf } from '../memory/memory-of';
import type { StoryRunner } from '../core/open-story';

/** A turn's prompt, with what belongs to the story rather than to a node. */
export function promptFor(runner: StoryRunner, turn: Step, options: PromptOptions): Prompt {
  const { pins, attachedLore } = runner.story;
  const prompt = buildPrompt(turn, {
    ...options,
    rules: runner.activeRules,
    pins,
    attachedLore,
    memory: memoryOf(runner),
  });
  const last = [...runner.prompts.values()].at(-1);
  if (last) prompt.record.repeat = repeatOf(last, prompt);
  return prompt;
}
