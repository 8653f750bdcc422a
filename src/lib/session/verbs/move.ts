// Moves in the tree. None of them can leave state behind, since state belongs to nodes.
import { isJoined, lastMove, type StoryNode } from '$lib/engine/story/node';
import type { StoryRunner } from '../core/open-story';

/** The node, or the last of the writes that its behaviors' code made. */
export function endOfMove(runner: StoryRunner, node: StoryNode): StoryNode {
  const joined = runner.tree.childrenOf(node.id).findLast(isJoined);
  return joined ? endOfMove(runner, joined) : node;
}

/** Back one move. */
export function undo(runner: StoryRunner): Promise<void> {
  return runner.inOrder(async () => {
    const parent = lastMove(runner.path)?.parent;
    if (parent) await runner.moveTo(parent);
  });
}

/** Makes a node the newest. What followed it stays in the tree, and the next move starts a branch. */
export function branchFrom(runner: StoryRunner, node: StoryNode): Promise<void> {
  return runner.inOrder(() => runner.moveTo(endOfMove(runner, node).id));
}

/** Follows a node's branch to its end. */
export function switchTo(runner: StoryRunner, node: StoryNode): Promise<void> {
  return runner.inOrder(() =>
    runner.moveTo(runner.tree.subtreeOf(node).reduce((a, b) => (b.at > a.at ? b : a)).id),
  );
}
