import { memo } from '$lib/base/memo';
import { isTemplate } from '../macros/template';
import type { Rewrite, Rule, World } from '../world/types';

/** The player's own come first, as in SillyTavern. */
export const activeRewrites = (world: World, rules: Rule[]): Rewrite[] => [
  ...rules.flatMap(({ rewrites = [] }) => rewrites),
  ...(world.rewrites ?? []),
];

const hasTemplates = memo(({ entries, openings, settings }: World) =>
  [...entries, ...openings, { text: settings?.narrator ?? '' }].some(({ text }) =>
    isTemplate(text),
  ),
);

/** Whether the interpreter must be loaded before this story can be played. */
export const needsTextRunner = (world: World, rules: Rule[]): boolean =>
  activeRewrites(world, rules).some(({ enabled }) => enabled !== false) ||
  hasTemplates(world) ||
  rules.some(({ prompt }) => isTemplate(prompt));
