import { isReply, type StoryNode } from '$lib/engine/story/node';
import type { Play } from '../play/play.svelte';

/** The tree is not reactive, but it changes only when the path does. */
export const siblingsOf = (play: Play, node: StoryNode): readonly StoryNode[] =>
  play.path && node.parent ? play.session.alternativesOf(node) : [];

/** Shows the newest reply's previous (-1) or next (1) alternative, if it has one. */
export function showAlternative(play: Play, by: number): unknown {
  const reply = play.path.findLast(isReply);
  const others = reply ? play.session.alternativesOf(reply) : [];
  const next = others[others.findIndex(({ id }) => id === reply?.id) + by];
  return next && play.session.switchTo(next.id);
}
