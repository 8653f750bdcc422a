import type { Story, StoryRule } from '$lib/engine/story/story';

interface Ruled {
  story: Pick<Story, 'rules'>;
  rules: readonly StoryRule[];
}

/** In activation order. A story that names a bundled rule gets the player's own version, if there is one. */
export function activeRules({ story, rules }: Ruled): StoryRule[] {
  const found = story.rules.flatMap(
    (uid) => rules.find((rule) => rule.uid === uid) ?? rules.find(({ id }) => id === uid) ?? [],
  );
  return [...new Set(found)];
}

/** The rules that are off, but whose rewrites the player keeps for every story. */
export function standingRules(ruled: Ruled): StoryRule[] {
  const active = activeRules(ruled);
  return ruled.rules.filter((rule) => rule.everyStory && !active.includes(rule));
}
