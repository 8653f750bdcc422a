// The values that a world's stories hand on. They are taken from new turns only, so Undo takes none back.
import { joinKept, keptValues, stillKept } from '$lib/engine/state/kept';
import type { StoryNode } from '$lib/engine/story/node';
import { SNAPSHOT_EVERY, StoryTree } from '$lib/engine/story/tree';
import { db } from '$lib/storage/database';
import type { StoryRecord } from '$lib/storage/records';
import { isSoundNode, isSoundWorld } from '../soundness';
import { isSame } from '../merge/same';
import { putRecord } from '../write';
import { nodesBetween } from './story-end';

const changes = ({ patch }: StoryNode, id: string): boolean =>
  patch.some(({ path: [part, key = id] }) => part === 'variables' && key === id);

/** The openings, and as few of the nodes before this one as its state needs. */
async function treeAround(storyId: string, { id, depth }: StoryNode): Promise<StoryTree> {
  const between = async (from: number, to: number): Promise<StoryNode[]> =>
    (await nodesBetween(storyId, from, to)).filter(isSoundNode);
  const near = new StoryTree([
    ...(await between(0, 0)),
    ...(await between(depth - SNAPSHOT_EVERY, depth)),
  ]);
  const isEnough = near.pathTo(id).some((node) => node.checkpoint ?? node.snapshot ?? !node.parent);
  return isEnough ? near : new StoryTree(await between(0, depth));
}

/** Call it in the transaction that saved the nodes. It reads little unless one changes a kept value. */
export async function takeKeptValues(story: StoryRecord, nodes: StoryNode[]): Promise<void> {
  const { worldId } = story;
  if (!nodes.some(({ patch }) => patch.some(({ path }) => path[0] === 'variables'))) return;
  const { keeps = [] } = (await db.worldCards.get(worldId)) ?? {};
  for (const node of nodes) {
    const changed = keeps.filter((id) => changes(node, id));
    const record = changed.length ? await db.worlds.get(worldId) : undefined;
    if (!record || !isSoundWorld(record)) continue;
    const stored = (await db.kept.get(worldId))?.values ?? {};
    // An opening sets every value, from what was kept when its story began. That may be stale.
    if (node.parent === null && !isSame(stored, story.kept ?? {})) continue;
    const state = (await treeAround(story.id, node)).storedState(node.id);
    const latest = Object.entries(keptValues(record.world, state)).filter(
      ([id, value]) => changed.includes(id) && value !== null,
    );
    const known = { ...stored, ...stillKept(record.world, stored) };
    await putRecord('kept', { worldId, values: joinKept(known, Object.fromEntries(latest)) });
  }
}
