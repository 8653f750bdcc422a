// Rewrites and templates: loading what runs them, and a message as they leave it.
import { errorMessage } from '$lib/base/text';
import { activeRewrites, needsTextRunner } from '$lib/engine/rewrites/active';
import { shownSpans, type ShownPart } from '$lib/engine/rewrites/shown';
import type { Span } from '$lib/engine/rewrites/spans';
import { Step } from '$lib/engine/step/step';
import { messagesOf } from '$lib/engine/story/messages';
import type { StoryNode } from '$lib/engine/story/node';
import type { Rule } from '$lib/engine/world/types';
import { activeRules, standingRules } from '../rules/active';
import type { OpenStory } from './open-story';

const rewriters = (open: OpenStory): Rule[] => [...standingRules(open), ...activeRules(open)];

export const lacksTexts = (open: OpenStory): boolean =>
  !open.texts && !!open.loadTexts && needsTextRunner(open.world, rewriters(open));

/** Loads the interpreter, for a story that needs it and no other. */
export async function prepareTexts(open: OpenStory): Promise<void> {
  if (!lacksTexts(open)) return;
  try {
    open.texts = await open.loadTexts?.();
    open.emit({ type: 'change' });
  } catch (error) {
    open.notify(
      `This story’s rewrites and templates could not be loaded. ${errorMessage(error)}`,
      'warning',
    );
  }
}

/** The screen needs them before any move does, and again when a rule or an edit brings the first. */
export function keepTextsReady(open: OpenStory): () => void {
  let isAsked = false;
  const ask = (): void => {
    if (isAsked || !lacksTexts(open)) return;
    isAsked = true;
    void prepareTexts(open);
  };
  ask();
  return open.on(({ type }) => type === 'change' && ask());
}

function messagesAfter({ path }: OpenStory, node: StoryNode, most: number): number {
  let count = 0;
  for (let i = path.length - 1; i >= 0 && count <= most; i--) {
    const later = path[i] as StoryNode;
    if (later.depth <= node.depth) break;
    count += messagesOf(later).length;
  }
  return count;
}

export interface Shown {
  spans: Span[];
  /** Why a rewrite was left out, for each that was. */
  faults: string[];
}

/** One of a node's texts as the screen should show it. Give a reply still being written as a node too. */
export function shownOf(open: OpenStory, node: StoryNode, part: ShownPart = 'reply'): Shown {
  const rewrites = open.texts ? activeRewrites(open.world, rewriters(open)) : [];
  const deepest = Math.max(
    0,
    ...rewrites.flatMap(({ minDepth = 0, maxDepth = 0 }) => [minDepth, maxDepth]),
  );
  const depth = messagesAfter(open, node, deepest) + (part === 'player' && node.text ? 1 : 0);
  const at = rewrites.length && open.tree.get(node.id) ? node.id : (open.head?.id ?? null);
  const step = new Step(open.sceneAfter(at, { now: node.at }), open.stateAt(at));
  return { spans: shownSpans(node, { part, depth }, rewrites, step), faults: step.trace.faults };
}
