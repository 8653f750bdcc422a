// The one turn pipeline. Play, the playtest, auto-play, tests, replay and the command all come here.
import { errorMessage } from '$lib/base/text';
import { beginTurn, finishTurn, trackingQuestion } from '$lib/engine/moves/turn';
import type { Prompt } from '$lib/engine/prompt/build';
import type { StoryNode } from '$lib/engine/story/node';
import { afterCode, runFiredCode } from '../core/code';
import type { OpenStory } from '../core/open-story';
import { recordUsage } from '../core/usage';
import { narrate } from './narrate';
import { PendingTurn, type TurnRequest } from './pending-turn';
import { keepPrompt } from './prompt';
import { track } from './track';

export interface TurnResult {
  /** Absent if nothing came of it. */
  node?: StoryNode;
  /** For the player: the cause and the fix. A stop is no error. */
  error?: string;
  prompt?: Prompt;
}

async function steps(pending: PendingTurn): Promise<StoryNode> {
  const { open, scene, request } = pending;

  // Behaviors hear the player's words.
  const turn = beginTurn(scene, open.stateAt(request.parent));
  await runFiredCode(open, turn);
  pending.isTracked = Boolean(request.narrator?.track && trackingQuestion(turn, ''));

  // The narrator writes, and Precise tracking reads what it wrote.
  const { prompt, telling } = await narrate(pending, turn);
  const tracked = await track(pending, turn, telling);

  // Directives and tracking apply, and then the turn's own behaviors fire.
  const outcome = finishTurn(turn, prompt, tracked);
  const from = turn.trace.fired.length;
  return pending.finished(tracked, await afterCode(open, scene, outcome, { from }));
}

/** Plays a turn, and adds its node to the move in hand. A reply that fails half way keeps its prose. */
export async function takeTurn(open: OpenStory, request: TurnRequest): Promise<TurnResult> {
  const pending = new PendingTurn(open, request);
  let node: StoryNode | undefined;
  let error: string | undefined;
  try {
    node = await steps(pending);
  } catch (cause) {
    error = pending.signal.aborted ? undefined : errorMessage(cause);
    node = pending.unfinished(error);
  }
  pending.end();
  const { prompt, live } = pending;
  if (node && prompt) keepPrompt(open, node.id, prompt);
  if (node) open.stage(node);
  else for (const call of live.usage) void recordUsage(open, call);
  return { node, error, prompt };
}
