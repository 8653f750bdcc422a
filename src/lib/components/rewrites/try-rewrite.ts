import { openingsOf, openStory } from '$lib/engine/moves/open';
import { applyRewrites } from '$lib/engine/rewrites/apply';
import { Step } from '$lib/engine/step/step';
import type { Rewrite, World } from '$lib/engine/world/types';
import { loadTexts } from '$lib/sandbox/texts/load-texts';
import type { Shown } from '$lib/session/core/texts';

/** A text after one rewrite, with the world's starting values for its macros. */
export async function tryRewrite(world: World, rewrite: Rewrite, text: string): Promise<Shown> {
  const scene = { world, path: [], now: Date.now(), texts: await loadTexts() };
  const { state } = openStory(scene, { opening: openingsOf(world)[0]?.id ?? '' });
  const step = new Step(scene, state);
  const spans = applyRewrites([{ text, isOwn: false }], rewrite.find ? [rewrite] : [], step);
  return { spans, faults: step.trace.faults };
}
