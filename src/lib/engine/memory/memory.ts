import type { Summary } from '../story/story';
import { CodexCache } from './codex';
import { newLoreIndex, type LoreIndex } from './long-lore';
import { newStoryIndex, type StoryIndex } from './recall';

/** What a prompt draws on besides the path. The indexes only save time: empty ones give the same prompt. */
export interface Memory {
  /** By the last node that each covers. */
  summaries: Map<string, Summary>;
  storyIndex: StoryIndex;
  loreIndex: LoreIndex;
  codices: CodexCache;
}

export function emptyMemory(): Memory {
  return {
    summaries: new Map(),
    storyIndex: newStoryIndex(),
    loreIndex: newLoreIndex(),
    codices: new CodexCache(),
  };
}
