// Which way each fork was last played.
import { isJoined, type StoryNode } from '$lib/engine/story/node';
import type { Story } from '$lib/engine/story/story';
import type { StoryTree } from '$lib/engine/story/tree';

type Branch = [StoryNode, ...StoryNode[]];

const TRAIL_LENGTH = 30;

function leadsTo(tree: StoryTree, node: StoryNode, id: string | undefined): boolean {
  let at = tree.get(id ?? null);
  while (at && at.depth > node.depth) at = tree.get(at.parent);
  return at?.id === node.id;
}

/** The trail once the story has gone to the end of `path`, if that has left a place worth noting. */
export function trailAfter(
  tree: StoryTree,
  { head, trail = [] }: Story,
  path: readonly StoryNode[],
): string[] | undefined {
  const left = tree.get(head);
  if (!left || path[left.depth]?.id === left.id || leadsTo(tree, left, trail[0])) return undefined;
  return [left.id, ...trail.filter((id) => id !== left.id)].slice(0, TRAIL_LENGTH);
}

/** The path from a node to the end of its branch that was last played, or else of its newest. */
export function lastPlayedFrom(tree: StoryTree, { trail = [] }: Story, node: StoryNode): Branch {
  const offered = tree.subtreeOf(node);
  const ids = new Set(offered.map(({ id }) => id));
  let end = node;
  for (const id of trail) if (ids.has(id) && leadsTo(tree, end, id)) end = tree.get(id) ?? end;
  const leaves = (end === node ? offered : tree.subtreeOf(end)).filter(
    ({ id }) => !tree.childrenOf(id).length,
  );
  const newest = leaves.reduce((a, b) => (b.at > a.at ? b : a));
  return [node, ...tree.pathTo(newest.id).slice(node.depth + 1)];
}

/** The last node of the move that begins with the first of these. */
export function endOfMove([first, ...later]: Branch): StoryNode {
  const next = later.findIndex((node) => !isJoined(node));
  return (next < 0 ? later : later.slice(0, next)).at(-1) ?? first;
}
