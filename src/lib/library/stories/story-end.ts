// A long story is read in two parts: its end, to show at once, and then the rest.
import type { StoryNode } from '$lib/engine/story/node';
import { SNAPSHOT_EVERY, StoryTree } from '$lib/engine/story/tree';
import { db } from '$lib/storage/database';
import type { NodeRecord } from '$lib/storage/records';
import { isSoundNode } from '../soundness';
import { asNode, asStory, loadStory, type LoadedStory } from './stories';

/** Enough to fill a screen, and to scroll back a little. */
const NODES_SHOWN = 20;
/** So many are sure to hold a checkpoint that far back. */
const NODES_READ = NODES_SHOWN + SNAPSHOT_EVERY;
/** Taking in a page holds up the screen for a few milliseconds. */
const PAGE = 200;

/** A story's nodes from one depth to another, on every branch. */
export const nodesBetween = (storyId: string, from: number, to: number): Promise<NodeRecord[]> =>
  db.nodes.where('[storyId+depth]').between([storyId, from], [storyId, to], true, true).toArray();

/**
 * The openings, and the nodes around the head from a checkpoint on. Undefined if the story is short,
 * or if these do not give its state, as when one is damaged.
 */
export function loadStoryEnd(id: string): Promise<(LoadedStory & { seq: number }) | undefined> {
  return db.transaction('r', db.stories, db.nodes, db.device, async () => {
    const [story, device] = await Promise.all([db.stories.get(id), db.device.get('this')]);
    const head = typeof story?.head === 'string' && (await db.nodes.get([id, story.head]));
    if (!story || !head || !(head.depth > NODES_READ)) return undefined;
    const [openings, near] = await Promise.all([
      nodesBetween(id, 0, 0),
      nodesBetween(id, head.depth - NODES_READ, head.depth + 1),
    ]);
    if (![...openings, ...near].every(isSoundNode)) return undefined;
    const tree = new StoryTree([...openings, ...near]);
    const first = tree
      .pathTo(head.id)
      .slice(0, -NODES_SHOWN)
      .findLast(({ checkpoint, snapshot }) => (checkpoint ? tree.get(checkpoint.root) : snapshot));
    if (!first) return undefined;
    const nodes = [...openings, ...near.filter(({ depth }) => depth >= first.depth)];
    return { story: asStory(story), nodes: nodes.map(asNode), seq: device?.seq ?? 0 };
  });
}

/** Every node, or undefined if any is damaged or has lost its parent. */
async function readInPages(storyId: string): Promise<StoryNode[] | undefined> {
  const nodes: StoryNode[] = [];
  for (let isDone = false; !isDone;) {
    const last = nodes.at(-1);
    const page = await db.nodes
      .where(':id')
      .between(last ? [storyId, last.id] : [storyId], [storyId, []], false)
      .limit(PAGE)
      .toArray();
    if (!page.every(isSoundNode)) return undefined;
    nodes.push(...page.map(asNode));
    isDone = page.length < PAGE;
  }
  const ids = new Set(nodes.map(({ id }) => id));
  return nodes.length && nodes.every(({ parent }) => parent === null || ids.has(parent))
    ? nodes
    : undefined;
}

/** All of a story's nodes, read so that the screen stays free. */
export async function loadAllNodes(storyId: string): Promise<StoryNode[]> {
  // Another tab can write between two pages, so only one transaction can tell a loss and mend it.
  const nodes = (await readInPages(storyId)) ?? (await loadStory(storyId))?.nodes;
  if (!nodes) throw new Error('It was erased from this device.');
  return nodes;
}
