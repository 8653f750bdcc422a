// Moves in the tree. None of them can leave state behind, since state belongs to nodes.
import type { StoryNode } from '$lib/engine/story/node';
import type { StoryRunner } from './story-runner';

/** Back one node. */
export function undo(runner: StoryRunner): Promise<void> {
  return runner.inOrder(async () => {
    if (runner.head?.parent) await runner.moveTo(runner.head.parent);
  });
}

/** Makes a node the newest. What followed it stays in the tree, and the next move starts a branch. */
export function branchFrom(runner: StoryRunner, node: StoryNode): Promise<void> {
  return runner.inOrder(() => runner.moveTo(node.id));
}

/** Follows a node's branch to its end. */
export function switchTo(runner: StoryRunner, node: StoryNode): Promise<void> {
  return runner.inOrder(() => runner.moveTo(runner.tree.newestLeaf(node).id));
}
