import type { StoryNode } from '$lib/engine/story/node';
import type { Notice, Trace } from '$lib/engine/story/trace';

export type SessionEvent =
  /** The snapshot is different. */
  | { type: 'change' }
  /** Only its `live` or its `aside` is. */
  | { type: 'stream' }
  /** Only its `draft` is. */
  | { type: 'draft' }
  /** This node has just happened. Moving to an old node does not repeat it. */
  | { type: 'node'; node: StoryNode }
  /** An action changed nothing, so made no node. Its sounds are still due. */
  | { type: 'passing'; trace: Trace }
  /** A notice that belongs to no node. */
  | { type: 'notice'; notice: Notice };

export type Listener = (event: SessionEvent) => void;
