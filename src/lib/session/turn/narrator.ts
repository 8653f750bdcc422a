import type { Tracking, Usage } from '$lib/engine/story/node';
import type { TrackingQuestion } from '$lib/engine/moves/turn';
import type { Model } from '$lib/models/model';
import type { LiveReply } from '../core/live-reply';

/** Asks Precise tracking's question. It never throws: a failure is one of its answers. */
export type Tracker = (
  question: TrackingQuestion,
  signal: AbortSignal,
  onWait?: (wait: LiveReply['wait']) => void,
) => Promise<{ tracking: Tracking; usage?: Usage[] }>;

/** Who answers a turn. Without `track`, precise variables are ordinary capped ones. */
export interface Narrator {
  model: Model;
  track?: Tracker;
}
