import type { CodeRunner } from '$lib/engine/behaviors/code';
import type { StoryNode } from '$lib/engine/story/node';
import type { Draft, Story, StoryRule, StoryStore, Summary } from '$lib/engine/story/story';
import type { Persona, World } from '$lib/engine/world/types';
import type { Model } from '$lib/models/model';
import type { TextRunner } from '$lib/engine/step/text-runner';

/** A story as it was saved. */
export interface Saved {
  story: Story;
  nodes?: StoryNode[];
  summaries?: Summary[];
  draft?: Draft;
}

export interface SummaryModel {
  model: Model;
  /** It answers one request at a time, so a summary must give way to a send. */
  yields?: boolean;
}

export interface SessionSetup extends Saved {
  world: World;
  persona?: Persona;
  /** Whether a world with code gets more than the name. By default, only in a story with no store. */
  isPersonaShared?: boolean;
  /** Every rule that the story could switch on. */
  rules?: StoryRule[];
  /** Without one, the story lives in memory only: a script, a playtest. */
  store?: StoryStore;
  /** Given where `nodes` holds only the openings and the end of the path. It reads all of the story. */
  loadRest?: () => Promise<Required<Pick<Saved, 'nodes' | 'summaries'>>>;
  /** Without one, behaviors' code does not run. */
  runCode?: CodeRunner;
  /** Without one, rewrites and templates do not run. It is called only for a story that has some. */
  loadTexts?: () => Promise<TextRunner>;
  /** Without one, no summary is written. */
  findSummaryModel?: (story: Story) => Promise<SummaryModel | undefined>;
  /** No model reads its prompts, as in auto-play, so each stops at its lore. */
  loreOnly?: boolean;
  now?: () => number;
}
