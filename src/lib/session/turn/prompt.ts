import { beginTurn } from '$lib/engine/moves/turn';
import { repeatOf } from '$lib/engine/prompt/repeat';
import { buildPrompt, type Prompt, type PromptOptions } from '$lib/engine/prompt/build';
import type { Step } from '$lib/engine/step/step';
import type { OpenStory } from '../core/open-story';
import { activeRules, standingRules } from '../rules/active';

const PROMPTS_KEPT = 4;

/** A turn's prompt, with what belongs to the story rather than to a node. */
export function promptFor(open: OpenStory, turn: Step, options: PromptOptions): Prompt {
  const { story, memory, prompts, loreOnly } = open;
  const { pins, attachedLore, note, replyLength, noteEdits, pinnedNotes } = story;
  const steering = { note, replyLength, ...options.steering };
  const ruled = { rules: activeRules(open), standing: standingRules(open) };
  const prompt = buildPrompt(turn, {
    ...options,
    ...ruled,
    steering,
    pins,
    attachedLore,
    noteEdits,
    pinnedNotes,
    memory,
    loreOnly,
  });
  // A provider caches each speaker's prompt apart.
  const last = [...prompts.values()].findLast(({ speaker }) => speaker === prompt.speaker);
  if (last && !loreOnly) prompt.record.repeat = repeatOf(last, prompt);
  return prompt;
}

/** The prompt of a turn taken now, with no words from the player. */
export function nextPrompt(open: OpenStory, options: PromptOptions): Prompt {
  return promptFor(open, beginTurn(open.sceneAfter(open.story.head), open.state), options);
}

export function keepPrompt({ prompts }: OpenStory, nodeId: string, prompt: Prompt): void {
  prompts.set(nodeId, prompt);
  const newest = new Map([...prompts].map(([id, { speaker }]) => [speaker, id]));
  for (const [id, { speaker }] of [...prompts].slice(0, -PROMPTS_KEPT))
    if (newest.get(speaker) !== id) prompts.delete(id);
}
