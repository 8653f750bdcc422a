import { memo } from '$lib/base/memo';
import type { World } from './types';

/** Whether a world has a screen of its own, or a behavior with code. */
export const hasCode = memo(
  (world: World): boolean => Boolean(world.ui) || world.behaviors.some(({ code }) => code),
);
