// Moves in the tree. None of them can leave state behind, since state belongs to nodes.
import { isReply, lastMove, type Revision, type StoryNode } from '$lib/engine/story/node';
import { isStanding, withRevisions } from '$lib/engine/story/revisions';
import type { OpenStory } from '../core/open-story';
import { endOfMove, lastPlayedFrom } from '../core/trail';

type Edit = [node: StoryNode, revision: Revision];

/** The edits made since the newest move, oldest first. A bookmark is none: it marks a place to come back to. */
function editsHere({ path, tree }: OpenStory): Edit[] {
  const revised = tree.revised().filter(({ id, depth }) => path[depth]?.id === id);
  if (!revised.length) return [];
  const heads = new Set(path.slice(lastMove(path)?.depth).map(({ id }) => id));
  const edits: Edit[] = [];
  for (const node of revised.sort((a, b) => a.depth - b.depth)) {
    for (const revision of node.revisions ?? [])
      if (heads.has(revision.head) && revision.isBookmarked === undefined)
        edits.push([node, revision]);
  }
  return edits.sort(([, a], [, b]) => a.at - b.at);
}

/** Where the story stood before its newest move. */
export function beforeLastMove({ path, tree }: OpenStory): StoryNode | undefined {
  const move = lastMove(path);
  return tree.get((move?.input.kind === 'opening' ? move.input.from : move?.parent) ?? null);
}

function toUndo(open: OpenStory): Edit | StoryNode | undefined {
  return editsHere(open).findLast(([, edit]) => isStanding(edit)) ?? beforeLastMove(open);
}

/** The edit that Redo would put back, or a node of the move that it would play again. */
function toRedo(open: OpenStory): Edit | StoryNode | undefined {
  const { tree, head } = open;
  if (!head) return undefined;
  const switchedTo = tree
    .childrenOf(null)
    .filter(({ input }) => input.kind === 'opening' && input.from === head.id);
  const next = [...tree.childrenOf(head.id), ...switchedTo].sort((a, b) => a.at - b.at).at(-1);
  const edits = editsHere(open);
  const lastAt = Math.max(next?.at ?? 0, ...edits.map(([, { at }]) => at - 1));
  // One that was undone before something else was done stays undone.
  const undone = edits.find(([, edit]) => !isStanding(edit) && (edit.flippedAt ?? 0) > lastAt);
  return undone ?? next;
}

export const canUndo = (open: OpenStory): boolean => toUndo(open) !== undefined;
export const canRedo = (open: OpenStory): boolean => toRedo(open) !== undefined;

function flip(open: OpenStory, [node, revision]: Edit): Promise<void> {
  const { head, tree } = open;
  const times = [...tree.childrenOf(head?.id ?? null), ...editsHere(open).map(([, edit]) => edit)];
  const flippedAt = Math.max(open.now(), ...times.map(({ at }) => at + 1));
  const flipped = { ...revision, flips: (revision.flips ?? 0) + 1, flippedAt };
  return open.moveTo(head?.id ?? '', [withRevisions(node, [flipped])]);
}

/** Takes back the newest edit or move. */
export async function undo(open: OpenStory): Promise<void> {
  const target = toUndo(open);
  if (target) await (Array.isArray(target) ? flip(open, target) : open.moveTo(target.id));
}

export async function redo(open: OpenStory): Promise<void> {
  const { tree, story, head } = open;
  const target = toRedo(open);
  if (Array.isArray(target)) return flip(open, target);
  if (!target || !head) return;
  const next = target.parent ? lastPlayedFrom(tree, story, head)[1] : target;
  if (next) await branchFrom(open, next.id);
}

/** Makes a node's move the newest. What followed it stays in the tree, and the next move starts a branch. */
export async function branchFrom(open: OpenStory, id: string): Promise<void> {
  const { tree, story, path } = open;
  const node = tree.get(id);
  if (!node) return;
  const isEarlier = path[node.depth]?.id === id;
  const later = isEarlier ? path.slice(node.depth + 1) : lastPlayedFrom(tree, story, node).slice(1);
  await open.moveTo(endOfMove([node, ...later]).id);
}

/** Goes back to before the move that made a node. Of a turn's several answers, the earlier ones stay. */
export async function backBefore(open: OpenStory, id: string): Promise<void> {
  const node = open.tree.get(id);
  const isLater = node && isReply(node) && node.input.follows;
  const parent = (isLater ? node : lastMove(open.pathTo(id)))?.parent;
  if (parent) await open.moveTo(parent);
}

/** Follows a node's branch to where it was last played. */
export async function switchTo(open: OpenStory, id: string): Promise<void> {
  const node = open.tree.get(id);
  if (node) await open.moveTo(lastPlayedFrom(open.tree, open.story, node).at(-1)?.id ?? id);
}
