// A story as its player read it: after its rewrites, and with its HTML as the words that it draws.
import { withAddOns } from '$lib/engine/add-ons/compose';
import { activeRewrites } from '$lib/engine/rewrites/active';
import { shownSpans, type ShownPart } from '$lib/engine/rewrites/shown';
import { textOf } from '$lib/engine/rewrites/spans';
import { emptyState } from '$lib/engine/state/game-state';
import { reconcile } from '$lib/engine/step/reconcile';
import { Step } from '$lib/engine/step/step';
import type { TextRunner } from '$lib/engine/step/text-runner';
import { messagesOf } from '$lib/engine/story/messages';
import { isReply, type StoryNode } from '$lib/engine/story/node';
import { StoryTree } from '$lib/engine/story/tree';
import { sourcesInFile } from '../add-ons/carried';
import type { StoryFile } from '../items/story';
import { asMarkdown } from '../markup/as-markdown';
import { isAsTyped } from '../markup/detect';

const TAG = /<[\p{L}/!][^<>]*>/u;

/** It holds the current branch alone. */
export async function asShown(
  file: StoryFile,
  loadTexts: () => Promise<TextRunner>,
): Promise<StoryFile> {
  const { story, persona, rules = [] } = file;
  const sources = await sourcesInFile(file.world, story.addOns);
  const world = withAddOns(file.world, { sources, uses: story.addOns });
  const rewrites = activeRewrites(world, rules);
  const texts = rewrites.length ? await loadTexts() : undefined;
  const tree = new StoryTree(file.nodes);
  const path = tree.pathTo(story.head);
  const stepAt = ({ id, depth, at }: StoryNode): Step => {
    const scene = { world, persona, texts, seed: story.seed, path: [], now: at };
    // Only a rewrite's macros read the values and the messages before.
    if (!texts) return new Step(scene, emptyState());
    const { state } = reconcile(world, tree.storedState(id));
    return new Step({ ...scene, path: path.slice(0, depth + 1) }, state);
  };
  let later = path.reduce((count, node) => count + messagesOf(node).length, 0);

  const nodes = path.map((node): StoryNode => {
    later -= messagesOf(node).length;
    const step = stepAt(node);
    const read = (part: ShownPart, depth: number, typed?: string): string => {
      const spans = shownSpans(node, { part, depth }, rewrites, step);
      const text = textOf(spans);
      return isAsTyped(text, typed) || !TAG.test(text) ? text : asMarkdown(spans);
    };
    const text = read('reply', later);
    if (!isReply(node)) return { ...node, text };
    const said = read('player', later + (node.text ? 1 : 0), node.input.said);
    return { ...node, text, input: { ...node.input, said, closing: undefined } };
  });
  return { ...file, world, nodes };
}
