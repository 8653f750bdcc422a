import type { Usage } from '$lib/engine/story/node';
import type { AddOnSources } from '$lib/engine/world/joined';
import type { World } from '$lib/engine/world/types';
import type { Model } from '$lib/models/model';
import type { CompileUi } from './check';
import type { Situation } from './conversation';

export type JobProgress =
  /** A line for the log, and what it was about. */
  | { type: 'step'; text: string; details?: string[] }
  /** What is happening at this moment. */
  | { type: 'status'; text: string; written?: number }
  /** The model has begun to answer. Its count of tokens may never follow. */
  | { type: 'call' }
  | { type: 'usage'; usage: Usage };

export interface Job extends Pick<Situation, 'request' | 'earlier'> {
  model: Model;
  /** The creator's world. It is only read. */
  world: World;
  /** A proposal that is not accepted yet, to go on from. */
  from?: World;
  compile: CompileUi;
  /** The world's add-ons from the library. */
  sources?: AddOnSources;
  playtest(turn?: number): string;
  signal: AbortSignal;
  onProgress(progress: JobProgress): void;
}

export interface JobOutcome {
  say: string;
  /** A copy with the edits that passed the schema. */
  world: World;
  /** Edits that were refused and never put right. */
  refused: string[];
  /** Why it ended early. */
  trouble?: string;
}
