// The one turn pipeline. Play, the playtest, auto-play, tests, replay and the command all come here.
import { errorMessage } from '$lib/base/text';
import { seat } from '$lib/engine/cast/seat';
import { beginTurn, trackingQuestion } from '$lib/engine/moves/turn';
import type { Prompt } from '$lib/engine/prompt/build';
import type { StoryNode } from '$lib/engine/story/node';
import { runFiredCode } from '../core/code';
import type { OpenStory } from '../core/open-story';
import { recordUsage } from '../core/usage';
import { closingFor } from './close';
import { PendingTurn, type TurnRequest } from './pending-turn';
import { keepPrompt } from './prompt';
import { retellIfFalse } from './retell';
import { readMove, RefereeError, ruleOn } from './rule-on';
import { tell } from './tell';

export interface TurnResult {
  /** Absent if nothing came of it. */
  node?: StoryNode;
  /** For the player: the cause and the fix. A stop is no error. */
  error?: string;
  /** The referee's call failed. Send again, or with `attempts: []` to go on with no action. */
  isUnread?: true;
  /** The narrator's first. */
  prompt?: Prompt;
  /** Those of the cast who are still to answer in this turn. */
  later?: string[];
}

async function steps(pending: PendingTurn): Promise<StoryNode> {
  const { open, scene, request } = pending;

  // Behaviors hear the player's words.
  const begun = beginTurn(scene, open.stateAt(request.parent));
  await runFiredCode(open, begun);

  // The referee reads the words as attempts, and the engine rules on each.
  const attempts = await readMove(pending, begun);
  await ruleOn(open, begun, attempts);

  // Those who are there now witness the turn, and one of them may answer it.
  const { turn, later } = seat(begun, request);
  [pending.scene, pending.later, pending.live.speaker] = [turn.scene, later, turn.scene.speaker];
  pending.ruled = { turn, attempts };
  pending.live.rulings = turn.trace.rulings;
  pending.isTracked = Boolean(request.narrator?.track && trackingQuestion(turn, ''));

  // The narrator tells it, knowing what is coming. A false telling is asked for again, once.
  const first = await tell(pending, turn);
  const told = await retellIfFalse(pending, turn, first);

  // An ending that the narrator was not told of gets a closing.
  const closing = await closingFor(pending, turn, told);
  return pending.finished(told.telling, told.outcome, closing);
}

/** Plays a turn, and adds its node to the move in hand. A reply that fails half way keeps its prose. */
export async function takeTurn(open: OpenStory, request: TurnRequest): Promise<TurnResult> {
  const pending = new PendingTurn(open, request);
  let node: StoryNode | undefined;
  let error: string | undefined;
  let isUnread = false;
  try {
    node = await steps(pending);
  } catch (cause) {
    error = pending.signal.aborted ? undefined : errorMessage(cause);
    isUnread = error !== undefined && cause instanceof RefereeError;
    node = pending.unfinished(error);
  }
  pending.end();
  const { prompt, live, later } = pending;
  if (node && prompt) keepPrompt(open, node.id, prompt);
  if (node) open.stage(node);
  else for (const call of live.usage) void recordUsage(open, call);
  return {
    node,
    error,
    prompt: pending.firstPrompt ?? prompt,
    ...(isUnread && { isUnread }),
    ...(later.length > 0 && !pending.signal.aborted && { later }),
  };
}
