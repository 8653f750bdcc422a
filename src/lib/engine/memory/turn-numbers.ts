import { memo } from '$lib/base/memo';
import { isTurn, type StoryNode } from '../story/node';

/** For each node of a path, the turn that it is or follows. The opening is turn 0. */
export const turnNumbers = memo((path: readonly StoryNode[]): number[] => {
  let finished = 0;
  return path.map((node) => {
    if (!isTurn(node)) return finished;
    return node.unfinished ? finished + 1 : ++finished;
  });
});

export const turnName = (turn: number): string => (turn ? `Turn ${turn}` : 'Opening');
