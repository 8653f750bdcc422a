import type { RefereeQuestion } from '$lib/engine/actions/question';
import type { Attempt } from '$lib/engine/story/ruling';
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

/** Reads the player's words as attempts. It throws if it cannot. */
export type Referee = (
  question: RefereeQuestion,
  signal: AbortSignal,
  onUsage: (usage: Usage) => void,
  onEvent?: (event: ModelEvent) => void,
) => Promise<Attempt[]>;

/** Who answers a turn. Without `track`, precise variables are ordinary capped ones. */
export interface Narrator {
  model: Model;
  /** Which of the player's models it is. A story keeps the one of its first send. */
  choice?: ModelChoice;
  track?: Tracker;
  /** Without one, words name no action. */
  referee?: Referee;
  /** Who is asked again after a false telling. Without one, the first telling stands. */
  reteller?: Model;
  /** Who brings a reply to an ending that it did not tell. */
  closer?: Model;
}
