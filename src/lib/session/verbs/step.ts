// Running a node's inputs, for the first time or again.
import { equal } from '$lib/base/json';
import { act, correct } from '$lib/engine/moves/act';
import {
  isReply,
  type ActionInput,
  type CorrectionInput,
  type ReplyNode,
  type StoryNode,
} from '$lib/engine/story/node';
import type { Trace } from '$lib/engine/story/trace';
import { afterCode } from '../core/code';
import { newNode } from '../core/new-node';
import type { OpenStory } from '../core/open-story';
import type { TurnRequest } from '../turn/pending-turn';
import { takeTurn } from '../turn/turn';

export interface StepResult {
  /** Absent if nothing changed. */
  node?: StoryNode;
  trace: Trace;
}

/** Adds an action or a correction to the move in hand. */
export async function stageInput(
  open: OpenStory,
  input: ActionInput | CorrectionInput,
  now?: number,
): Promise<StepResult> {
  const { head, state } = open;
  const scene = open.sceneAfter(head?.id ?? null, { now });
  const isTick = input.kind === 'action' && typeof input.action !== 'string';
  const first = input.kind === 'action' ? act(scene, state, input) : correct(scene, state, input);
  const outcome = await afterCode(open, scene, first, { salt: isTick ? scene.now : undefined });
  const { trace } = outcome;
  if (!trace.pictures && equal(outcome.state, state)) return { trace };
  return { node: open.stage(newNode(open, scene, input, outcome)), trace };
}

/** The request that would make a reply's turn again, from what it stored. */
export function requestOf({ parent, input, trace }: ReplyNode): TurnRequest {
  const { said, joined } = input;
  return { parent: parent ?? '', said, joined, budget: trace.prompt?.budget };
}

/** Adds a node's inputs to the move in hand again, with no model call. */
export async function stageAgain(open: OpenStory, old: StoryNode): Promise<void> {
  const { input, text, thinking, unfinished, unsent } = old;
  const [parent, now] = [open.head?.id ?? '', old.now ?? old.at];
  if (input.kind === 'opening') return;
  if (input.kind !== 'reply') {
    // The move before it has just run that code again.
    const isCode = input.kind === 'correction' && input.behavior;
    if (!isCode) await stageInput(open, input, now);
  } else if (unfinished) {
    const trace = { ...old.trace, writes: [], fired: [], notices: [], ending: undefined };
    const outcome = { state: open.state, trace, text, thinking };
    const more = { unfinished, ...(unsent && { unsent }) };
    open.stage(newNode(open, open.sceneAfter(parent, { now }), input, outcome, more));
  } else if (isReply(old)) {
    await takeTurn(open, { ...requestOf(old), parent, now, earlier: old, written: old.input });
  }
}
