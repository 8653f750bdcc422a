import type { GameState } from '../state/game-state';
import type { Trace } from '../story/trace';

/** What a step comes to: the makings of a node. */
export interface Outcome {
  state: GameState;
  trace: Trace;
  text: string;
  thinking?: string;
}
