import type { TrackingQuestion } from '$lib/engine/moves/turn';
import type { Tracking, Usage } from '$lib/engine/story/node';
import type { ModelChoice } from '$lib/engine/story/story';
import type { Model, ModelEvent } from '$lib/models/model';

/** Asks Precise tracking's question. It never throws: a failure is one of its answers. */
export type Tracker = (
  question: TrackingQuestion,
  signal: AbortSignal,
  onEvent?: (event: ModelEvent) => void,
) => Promise<{ tracking: Tracking; usage?: Usage[] }>;

/** Who answers a turn. Without `track`, precise variables are ordinary capped ones. */
export interface Narrator {
  model: Model;
  /** Which of the player's models it is. A story keeps the one of its first send. */
  choice?: ModelChoice;
  track?: Tracker;
}
