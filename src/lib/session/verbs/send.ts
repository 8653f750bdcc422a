// The ways that a player asks for a reply.
import { isReply, lastMove, type ReplyNode } from '$lib/engine/story/node';
import { scriptedModel } from '$lib/models/scripted';
import type { Narrator } from '../turn/narrator';
import { reply, type ReplyRequest, type ReplyResult } from '../turn/turn';
import type { StoryRunner } from '../core/open-story';

function ask(
  runner: StoryRunner,
  narrator: Narrator,
  request: (head: string) => ReplyRequest | string,
): Promise<ReplyResult> {
  return runner.inOrder(async () => {
    const asked = runner.head ? request(runner.head.id) : 'The story has not begun.';
    return typeof asked === 'string' ? { error: asked } : reply(runner, narrator, asked);
  });
}

function sibling(node: ReplyNode | undefined, more: Partial<ReplyRequest>): ReplyRequest | string {
  return node?.parent
    ? { parent: node.parent, said: node.input.said, ...more }
    : 'There is no reply yet.';
}

/** Redoes the newest reply as a sibling. What was done after it stays on the old branch. */
async function redoNewest(
  runner: StoryRunner,
  narrator: Narrator,
  more: (node?: ReplyNode) => Partial<ReplyRequest>,
): Promise<ReplyResult> {
  let leavesActions = false;
  const result = await ask(runner, narrator, () => {
    const node = runner.path.findLast(isReply);
    leavesActions = node !== lastMove(runner.path);
    return sibling(node, more(node));
  });
  if (result.node && leavesActions)
    runner.notify('What you did after the old reply stays on its branch.');
  return result;
}

export function send(runner: StoryRunner, narrator: Narrator, said: string): Promise<ReplyResult> {
  return ask(runner, narrator, (parent) => ({ parent, said }));
}

export function regenerate(runner: StoryRunner, narrator: Narrator): Promise<ReplyResult> {
  return redoNewest(runner, narrator, () => ({}));
}

/** Answers other words in place of a turn's, on a new branch. */
export function resay(
  runner: StoryRunner,
  narrator: Narrator,
  node: ReplyNode,
  said: string,
): Promise<ReplyResult> {
  return ask(runner, narrator, () => sibling(node, { said }));
}

/** Lengthens the newest reply. After an opening or an action, the narrator takes a turn unprompted. */
export function continueReply(runner: StoryRunner, narrator: Narrator): Promise<ReplyResult> {
  return ask(runner, narrator, (parent) => {
    const last = lastMove(runner.path);
    return last && isReply(last) ? sibling(last, { earlier: last }) : { parent, said: '' };
  });
}

/** Takes the newest reply as it stands: accepts an unfinished one, or asks Precise tracking again. */
export function settleReply(
  runner: StoryRunner,
  narrator: Narrator = { model: scriptedModel('') },
): Promise<ReplyResult> {
  return redoNewest(runner, narrator, (earlier) => ({ earlier, asWritten: true }));
}

export function stop(runner: StoryRunner): void {
  runner.live?.controller.abort();
}
