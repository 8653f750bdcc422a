import type { Usage } from '$lib/engine/story/node';
import type { OpenStory } from './open-story';

/** Adds a call that belongs to no node to the story's totals, by job and model. */
export function recordUsage(open: OpenStory, call: Usage): Promise<void> {
  const all = open.story.usage ?? [];
  const old = all.find(({ job, model }) => job === call.job && model === call.model);
  const cost = old?.cost === undefined ? call.cost : old.cost + (call.cost ?? 0);
  const sum: Usage = {
    ...call,
    input: call.input + (old?.input ?? 0),
    cached: call.cached + (old?.cached ?? 0),
    output: call.output + (old?.output ?? 0),
    ...(cost !== undefined && { cost }),
  };
  return open.update({ usage: [...all.filter((other) => other !== old), sum] });
}
