import type { Outcome } from '$lib/engine/moves/outcome';
import { finishTurn, type Telling } from '$lib/engine/moves/turn';
import type { Prompt } from '$lib/engine/prompt/build';
import type { Step } from '$lib/engine/step/step';
import { afterCode } from '../core/code';
import { narrate } from './narrate';
import type { PendingTurn } from './pending-turn';
import { track } from './track';

/** One telling of a turn, and what it comes to. */
export interface Told {
  prompt: Prompt;
  telling: Telling;
  outcome: Outcome;
}

/** The narrator writes and Precise tracking reads it. Both apply, and the turn's own behaviors fire. */
export async function tell(pending: PendingTurn, turn: Step): Promise<Told> {
  const { open, scene } = pending;
  const { prompt, telling: written } = await narrate(pending, turn);
  const telling = await track(pending, turn, written);
  const from = turn.trace.fired.length;
  const outcome = await afterCode(open, scene, finishTurn(turn, prompt, telling), { from });
  return { prompt, telling, outcome };
}
