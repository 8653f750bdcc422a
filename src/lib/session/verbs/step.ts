// Running a node's inputs, for the first time or again.
import { equal } from '$lib/base/json';
import { findAction, hasRules } from '$lib/engine/actions/find';
import { beginTurn } from '$lib/engine/moves/turn';
import { NARRATOR } from '$lib/engine/state/cast';
import { whoSaw } from '$lib/engine/story/witnesses';
import { act, correct } from '$lib/engine/moves/act';
import {
  isReply,
  type ActionInput,
  type CorrectionInput,
  type ReplyNode,
  type StoryNode,
} from '$lib/engine/story/node';
import type { Trace } from '$lib/engine/story/trace';
import { afterCode, runFiredCode } from '../core/code';
import { newNode } from '../core/new-node';
import type { OpenStory } from '../core/open-story';
import { heldBack, type TurnRequest } from '../turn/pending-turn';
import { ruleOn } from '../turn/rule-on';
import { takeTurn } from '../turn/turn';

export interface StepResult {
  /** Absent if nothing changed. */
  node?: StoryNode;
  trace: Trace;
}

export const isRefused = ({ trace }: StepResult): boolean =>
  trace.rulings?.[0]?.outcome === 'refused';

/** Adds an action or a correction to the move in hand. */
export async function stageInput(
  open: OpenStory,
  input: ActionInput | CorrectionInput,
  now?: number,
  witnesses?: string[],
): Promise<StepResult> {
  const { head, state } = open;
  const scene = open.sceneAfter(head?.id ?? null, {
    now,
    witnesses,
    ...(input.dice && { dice: input.dice }),
  });
  const isTick = input.kind === 'action' && typeof input.action !== 'string';
  const first = input.kind === 'action' ? act(scene, state, input) : correct(scene, state, input);
  const outcome = await afterCode(open, scene, first, { salt: isTick ? scene.now : undefined });
  const { trace } = outcome;
  // The narrator is to hear of a deed, even one that moves no value.
  const isDeed = trace.rulings?.some(
    ({ action, outcome }) => outcome !== 'refused' && hasRules(findAction(open.world, action)),
  );
  if (!trace.pictures && !isDeed && equal(outcome.state, state)) return { trace };
  return { node: open.stage(newNode(open, scene, input, outcome)), trace };
}

/** The request that would make a reply's turn again, from what it stored. */
export function requestOf({ parent, input, trace }: ReplyNode): TurnRequest {
  const { said, joined, attempts = [], dice = [], speaker = NARRATOR, whisper, follows } = input;
  const cast = { speakers: [speaker], whisper, follows };
  return {
    parent: parent ?? '',
    said,
    joined,
    attempts,
    dice,
    budget: trace.prompt?.budget,
    ...cast,
  };
}

/** The node with its witnesses spelt out. Words that are played again reach no one new. */
export function withWitnesses<Node extends StoryNode>(
  { world, state }: OpenStory,
  node: Node,
): Node {
  if (node.witnesses || !world.cast?.length) return node;
  return { ...node, witnesses: whoSaw(world, node, state).map(({ id }) => id) };
}

/** Adds a node's inputs to the move in hand again, with no model call. */
export async function stageAgain(open: OpenStory, old: StoryNode): Promise<void> {
  const { input, text, thinking, unfinished, unsent, witnesses } = old;
  const [parent, now] = [open.head?.id ?? '', old.now ?? old.at];
  if (input.kind === 'opening') return;
  if (input.kind !== 'reply') {
    // The move before it has just run that code again.
    const isCode = input.kind === 'correction' && input.behavior;
    const result = isCode ? undefined : await stageInput(open, input, now, witnesses);
    if (result && isRefused(result)) open.pass(result.trace);
  } else if (unfinished) {
    const scene = open.sceneAfter(parent, {
      now,
      said: input.said,
      dice: input.dice,
      follows: input.follows,
      witnesses,
    });
    const turn = beginTurn(scene, open.state);
    await runFiredCode(open, turn);
    await ruleOn(open, turn, input.attempts);
    const { state, trace } = heldBack(open.state, turn);
    const outcome = {
      state,
      trace: {
        ...trace,
        prompt: old.trace.prompt,
        ...(input.speaker && { speaker: old.trace.speaker }),
      },
      text,
      thinking,
    };
    open.stage(newNode(open, scene, input, outcome, { unfinished, ...(unsent && { unsent }) }));
  } else if (isReply(old)) {
    await takeTurn(open, {
      ...requestOf(old),
      parent,
      now,
      witnesses,
      earlier: old,
      written: old.input,
    });
  }
}
