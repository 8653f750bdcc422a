import { parseReply } from '$lib/engine/reply/parse-reply';
import { act, correct } from '$lib/engine/moves/act';
import { isReply, type StoryNode } from '$lib/engine/story/node';
import { beginTurn, finishTurn } from '$lib/engine/moves/turn';
import { DEFAULT_PROMPT_BUDGET } from '$lib/models/scripted';
import { promptFor } from '../turn/prompt';
import type { StoryRunner } from '../core/open-story';

/** What the player edits: a reply with its directives, or an opening's prose. */
export function editableText({ world }: StoryRunner, node: StoryNode): string {
  return isReply(node) ? parseReply(world, node.input.raw).settled.trim() : node.text;
}

/** Revises a node in place. Its state, and all that follows, stay as they are. */
export function editProse(runner: StoryRunner, { id }: StoryNode, written: string): Promise<void> {
  return runner.inOrder(async () => {
    const old = runner.tree.get(id);
    if (!old || !runner.head) return;
    const { text } = parseReply(runner.world, written);
    const node: StoryNode = {
      ...old,
      text,
      edited: true,
      input: isReply(old) ? { ...old.input, raw: written } : old.input,
    };
    const saved = runner.moveTo(runner.head.id, [node]);
    runner.emit({ type: 'edit', node });
    await saved;
  });
}

function rerun(runner: StoryRunner, old: StoryNode, parent: string): StoryNode {
  const { input, trace, thinking, unsent } = old;
  const before = runner.stateAt(parent);
  const scene = runner.sceneAfter(parent, { now: old.at });
  if (input.kind === 'action') return runner.nodeFrom(parent, input, act(scene, before, input));
  if (input.kind === 'correction')
    return runner.nodeFrom(parent, input, correct(scene, before, input));
  if (input.kind === 'opening' || old.unfinished) {
    return runner.nodeFrom(
      parent,
      input,
      { state: before, trace, text: old.text, thinking },
      { unfinished: true },
    );
  }
  const turn = beginTurn({ ...scene, said: input.said }, before);
  const prompt = promptFor(runner, turn, {
    budget: trace.prompt?.budget ?? DEFAULT_PROMPT_BUDGET,
    tracking: Boolean(input.tracking),
  });
  return runner.nodeFrom(
    parent,
    input,
    { ...finishTurn(turn, prompt, input), thinking },
    unsent && { unsent },
  );
}

/** Makes a new branch that reapplies a node and all that follows it, with no model call. */
export function replayFrom(runner: StoryRunner, { id }: StoryNode): Promise<void> {
  return runner.inOrder(async () => {
    const [before, ...nodes] = runner.path.slice(
      Math.max(0, runner.path.findIndex((node) => node.id === id) - 1),
    );
    if (!before || !runner.path.some((node) => node.id === id)) return;
    let parent = before.id;
    const saves = nodes.map((old) => {
      const node = rerun(runner, old, parent);
      parent = node.id;
      return runner.moveTo(node.id, [node]);
    });
    await Promise.all(saves);
  });
}
