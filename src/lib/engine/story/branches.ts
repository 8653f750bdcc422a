// A story's tree as a map: stretches of play with no fork in them.
import { isTurn, type StoryNode } from './node';
import type { StoryTree } from './tree';

export interface Stretch {
  nodes: [StoryNode, ...StoryNode[]];
  /** How many replies come before it. */
  turnsBefore: number;
  /** How far it is set in: the path being played is 0, and each branch is one more than its fork. */
  level: number;
  /** The first stretch of a branch, as against one that goes on from the one above. */
  isBranch: boolean;
}

function stretchFrom(tree: StoryTree, first: StoryNode): Stretch['nodes'] {
  const nodes: Stretch['nodes'] = [first];
  for (let next = tree.childrenOf(first.id); next[0] && next.length === 1;) {
    nodes.push(next[0]);
    next = tree.childrenOf(next[0].id);
  }
  return nodes;
}

/** In reading order. At each fork the branches come first, and then the line goes on. */
export function stretchesOf(tree: StoryTree, line: readonly StoryNode[]): Stretch[] {
  const stretches: Stretch[] = [];
  const waiting: (Omit<Stretch, 'nodes'> & { first: StoryNode })[] = [];
  const fork = (parent: string | null, turnsBefore: number, level: number): void => {
    const children = tree.childrenOf(parent);
    const goesOn = children.find(({ id, depth }) => line[depth]?.id === id) ?? children.at(-1);
    if (goesOn) waiting.push({ first: goesOn, turnsBefore, level, isBranch: false });
    for (const first of children.toReversed())
      if (first !== goesOn) waiting.push({ first, turnsBefore, level: level + 1, isBranch: true });
  };
  fork(null, 0, 0);
  for (let next; (next = waiting.pop());) {
    const { first, ...place } = next;
    const nodes = stretchFrom(tree, first);
    stretches.push({ nodes, ...place });
    fork(
      nodes.at(-1)?.id ?? first.id,
      place.turnsBefore + nodes.filter(isTurn).length,
      place.level,
    );
  }
  return stretches;
}
