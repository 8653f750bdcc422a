import type { GameState } from '../state/game-state';
import type { Trace } from '../story/trace';

/** What a step comes to: the makings of a node. */
export interface Outcome {
  state: GameState;
  trace: Trace;
  text: string;
  thinking?: string;
  /** An ending that the narrator did not know was coming, in words for a closing. */
  untold?: string;
}
