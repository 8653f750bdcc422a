import { newId } from '$lib/base/new-id';
import type { Outcome } from '$lib/engine/moves/outcome';
import { loneHost, presentIds } from '$lib/engine/state/cast';
import { diffStates } from '$lib/engine/state/patch';
import type { Scene } from '$lib/engine/step/step';
import type { NodeInput, StoryNode } from '$lib/engine/story/node';
import { checkpointOf, SNAPSHOT_EVERY } from '$lib/engine/story/tree';
import type { OpenStory } from './open-story';

/** Makes a node of what a step came to. It is not yet in the tree. */
export function newNode(
  open: OpenStory,
  { world, path, now, dice, witnesses: seated }: Scene,
  input: NodeInput,
  { state: reached, trace, text, thinking }: Outcome,
  more?: Partial<StoryNode>,
): StoryNode {
  const parent = path.at(-1)?.id ?? null;
  const [root] = path;
  const depth = path.length;
  const ids = world.cast?.map(({ id }) => id) ?? [];
  const state =
    reached.firstCast || !ids.length ? reached : { ...reached, firstCast: { ids, depth } };
  const alone = loneHost(world, state);
  const witnesses = seated ?? (ids.length ? presentIds(world, state) : alone && [alone.id]);
  const siblings = open.tree.childrenOf(parent).filter(({ id }) => id !== more?.id);
  // Siblings are ordered by this, so it must grow even if the clock does not.
  const at = Math.max(open.now(), (siblings.at(-1)?.at ?? 0) + 1);
  return {
    id: newId(),
    parent,
    depth,
    at,
    ...(now !== at && { now }),
    input: dice?.length && input.kind !== 'opening' ? { ...input, dice } : input,
    text,
    patch: diffStates(open.storedAt(parent), state),
    trace,
    ...(witnesses && { witnesses }),
    ...(root && depth % SNAPSHOT_EVERY === 0 && { checkpoint: checkpointOf(root, state) }),
    ...(thinking && { thinking }),
    ...more,
  };
}
