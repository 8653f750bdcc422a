import type { ShownPart } from '$lib/engine/rewrites/shown';
import { textOf } from '$lib/engine/rewrites/spans';
import type { StoryNode } from '$lib/engine/story/node';
import { emptyTrace } from '$lib/engine/story/trace';
import type { LiveView } from '$lib/session/core/live-reply';
import type { Session } from '$lib/session/session';
import { hasMarkup, withoutCutTag } from '$lib/formats/markup/detect';

/** A reply that is still being written, as a node for rewrites to work on. */
export function liveNode(path: readonly StoryNode[], live: LiveView): StoryNode {
  const { id, parent, said, text, closing, thinking, since: at } = live;
  const depth = (path.findLast((node) => node.id === parent)?.depth ?? 0) + 1;
  const input = { kind: 'reply', said, raw: text, closing } as const;
  return { id, parent, depth, at, input, text, thinking, patch: [], trace: emptyTrace() };
}

/** What a person reads of a message, for the clipboard and for a voice. */
export async function shownProse(
  session: Session,
  node: StoryNode,
  part: ShownPart = 'reply',
): Promise<string> {
  const { spans } = session.shown(node, part);
  const isLive = node.id === session.snapshot.live?.id;
  const text = textOf(spans);
  const isAsTyped = part === 'player' && node.input.kind === 'reply' && node.input.said === text;
  if (isAsTyped || !hasMarkup(text, isLive)) return isLive ? withoutCutTag(text) : text;
  return (await import('$lib/formats/markup/readable-text')).readableText(spans, isLive);
}
