import { listUnder } from '$lib/base/list-under';
import type { StoryNode } from './node';

/** The depth of every node that hangs from an opening, or from a parent that `isRoot` accepts. */
export function depthsOf(
  nodes: Pick<StoryNode, 'id' | 'parent'>[],
  isRoot = (parent: string | null): boolean => parent === null,
): Map<string, number> {
  const depths = new Map<string, number>();
  const children = new Map<string | null, string[]>();
  for (const { id, parent } of nodes) {
    if (isRoot(parent)) depths.set(id, 0);
    else listUnder(children, parent, id);
  }
  for (const [id, depth] of depths)
    for (const child of children.get(id) ?? [])
      if (!depths.has(child)) depths.set(child, depth + 1);
  return depths;
}
