import { memo } from '$lib/base/memo';
import { emptyMemory, type Memory } from '$lib/engine/memory/memory';
import type { StoryRunner } from '../core/open-story';

/** An open story's summaries and indexes. They go when its runner does. */
export const memoryOf: (runner: StoryRunner) => Memory = memo(emptyMemory);
