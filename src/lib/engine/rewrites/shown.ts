// A message as the screen should show it. What is stored never changes.
import type { Step } from '../step/step';
import { proseOf, type StoryNode } from '../story/node';
import type { Rewrite, World } from '../world/types';
import { applies, applyRewrites, type Placing } from './apply';
import { joined, type Span } from './spans';

/** MVU puts this under every reply, for a rewrite to draw the card's status panel in its place. */
const STATUS_MARK = 'StatusPlaceHolderImpl';
/** A short line could be anywhere, so it counts only close to the one before it. */
const [SHORT_LINE, CLOSE] = [20, 200];

/** The stretches of an opening's text that the world has word for word, in order. */
function openingSpans(world: World, opening: string, text: string): Span[] {
  const written = world.openings.find(({ id }) => id === opening)?.text ?? '';
  const spans: Span[] = [];
  let at = 0;
  for (const piece of written.split(/\{\{[^{}]*\}\}|<(?:user|char|bot)>|<%[^%]*%>|\n/i)) {
    const line = piece.trim();
    const found = line ? text.indexOf(line, at) : -1;
    if (found < 0 || (line.length < SHORT_LINE && found - at > CLOSE)) continue;
    const between = text.slice(at, found);
    spans.push({ text: between, isOwn: !between.trim() }, { text: line, isOwn: true });
    at = found + line.length;
  }
  return joined([...spans, { text: text.slice(at), isOwn: false }]);
}

export type ShownPart = Exclude<Placing['in'], 'lore'>;

/** `step` holds the node's own values, for the macros of a rewrite, and hears of any that fail. */
export function shownSpans(
  node: StoryNode,
  { part, depth }: { part: ShownPart; depth: number },
  all: Rewrite[],
  step: Step,
): Span[] {
  const { input, thinking = '' } = node;
  const text = { reply: proseOf(node), thinking, player: input.kind === 'reply' ? input.said : '' }[
    part
  ];
  if (!text) return [];
  const isOpening = part === 'reply' && input.kind === 'opening';
  const spans = isOpening
    ? openingSpans(step.world, input.opening, text)
    : [{ text, isOwn: false }];
  const rewrites = all.filter((it) => applies(it, { side: 'screen', in: part, depth }));
  if (part === 'reply' && rewrites.some(({ find }) => find.includes(STATUS_MARK))) {
    spans.push({ text: `\n\n<${STATUS_MARK}/>`, isOwn: true });
  }
  return applyRewrites(joined(spans), rewrites, step);
}
