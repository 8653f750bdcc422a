import { digest } from '$lib/base/digest';
import { depthsOf } from '$lib/engine/story/depths';
import type { StoryNode } from '$lib/engine/story/node';
import { wordingOf, withRevisions } from '$lib/engine/story/revisions';

/** Format 1 wrote an edit over the wording. As a revision, it outlasts a merge with an unedited copy. */
function withEditAsRevision<Node extends StoryNode>(node: Node, at: number): Node {
  if (!node.edited || node.revisions || typeof node.text !== 'string' || !node.input) return node;
  const { said, ...wording } = wordingOf(node);
  // No head is named, so Undo never takes it back.
  const revision = { id: digest([wording, at]), at, head: '', ...wording };
  return withRevisions(node, [revision]) as Node;
}

/** One story's nodes in format 2. Where a parent is missing, the count of depth starts again. */
export function fromFormat1Nodes<Node extends StoryNode>(nodes: Node[], playedAt: number): Node[] {
  const ids = new Set<unknown>(nodes.map(({ id }) => id));
  const depths = depthsOf(nodes, (parent) => !ids.has(parent));
  return nodes.map((node) =>
    withEditAsRevision({ ...node, depth: depths.get(node.id) ?? 0 }, playedAt),
  );
}
